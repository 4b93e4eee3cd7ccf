import type { Board, Player } from "../protocol";

export function Banknote({ board, value }: { board: Board; value: number }) {
  const kind = board.banknotes.indexOf(value);
  return (
    <span class={kind < 0 ? "mj-note mj-coin" : `mj-note mj-note-${kind}`} data-long={value > 99}>
      {value}
    </span>
  );
}

export function Piles({ board, player }: { board: Board; player?: Player }) {
  return (
    <>
      {player?.wallet.map(([value, count]) => (
        <span key={value} class="mj-pile" data-layers={Math.min(count, 3)}>
          <Banknote board={board} value={value} />×{count}
        </span>
      ))}
    </>
  );
}
