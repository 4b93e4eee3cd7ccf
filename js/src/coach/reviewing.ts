/** What the Review tab shows. It is kept here, since a puzzle takes the tab's place meanwhile. */
export interface Reviewing {
  readonly game: number;
  /** The end of the line that was asked about. A longer game starts no review by itself. */
  askedAt: number | null;
  part: "game" | "puzzles";
  /** Whose puzzles were chosen. */
  seat: number | null;
  /** What takes the focus when it is next drawn: the tab, or the puzzle of that node. */
  focus: "tab" | number | null;
  /** The nodes of the puzzles that have had a guess. */
  readonly tried: Set<number>;
}

export const unreviewed = (game: number): Reviewing => ({
  game,
  askedAt: null,
  part: "game",
  seat: null,
  focus: null,
  tried: new Set(),
});
