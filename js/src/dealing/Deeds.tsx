// Deeds as they are shown on the stage and at the dialogs.
import { inkOn, Piece, picture } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Prompt, TradeSide } from "../protocol";

interface Props {
  viewer: Viewer;
  number: number;
}

export function DeedCard({ viewer: { board, scene, frame }, number }: Props) {
  const square = board.squares[number];
  if (!square) return null;
  const paint = square.paint ?? "#e9e2d0";
  const rent = frame.dealing?.rents[number];
  const status = scene.mortgaged.includes(number) ? "Mortgaged" : rent && `Rent now ${rent}`;
  return (
    <div class="mj-deed">
      <b style={{ background: paint, color: inkOn(paint) }}>{square.name}</b>
      {square.picture && <img src={picture(board, square.picture)} alt="" />}
      <div>
        {square.deed.map(([label, figure]) => (
          <p key={label}>
            {label} <b>{figure}</b>
          </p>
        ))}
      </div>
      <strong>{status || `Price ${square.tag}`}</strong>
    </div>
  );
}

/** A deed's colour, or its picture if it has none. */
export function Swatch({ viewer: { board }, number }: Props) {
  const square = board.squares[number];
  return square?.paint ? (
    <i class="mj-deed-swatch" style={{ background: square.paint }} />
  ) : (
    <img class="mj-deed-swatch" src={picture(board, square?.picture ?? null)} alt="" />
  );
}

export function DeedName({ viewer, number }: Props) {
  const { board, scene } = viewer;
  return (
    <span class="mj-deed-name">
      <Swatch viewer={viewer} number={number} />
      <span>
        {board.squares[number]?.name}
        {scene.mortgaged.includes(number) && <small> (mortgaged)</small>}
      </span>
    </span>
  );
}

export function Stock({ viewer: { board, scene } }: { viewer: Viewer }) {
  if (!scene.stock) return null;
  return (
    <p class="mj-stock">
      {(["house", "hotel"] as const).map((name, n) => (
        <span key={name} title={`${board.words[name]}s left in the bank`}>
          <Piece board={board} name={name} alt={`${board.words[name]}s left`} />
          {scene.stock?.[n]}
        </span>
      ))}
    </p>
  );
}

/** What each player would give in a trade. */
export function Sides({ viewer, sides }: { viewer: Viewer; sides: TradeSide[] }) {
  const { board } = viewer;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="mj-sides" tabIndex={0}>
      {sides.map(({ seat, deeds, rest, warning }) => (
        <section key={seat} class={`mj-seat-${seat}`}>
          <header>
            <Piece board={board} name={`pawn-${seat}`} />
            {board.players[seat]?.name} gives
          </header>
          {deeds.map((number) => (
            <DeedName key={number} viewer={viewer} number={number} />
          ))}
          {rest.map((thing) => (
            <b key={thing}>{thing}</b>
          ))}
          {deeds.length + rest.length === 0 && <span>nothing</span>}
          {warning && <small>{warning}</small>}
        </section>
      ))}
    </div>
  );
}

/** What a debtor could do to raise the money. */
export function Ways({ viewer, ways }: { viewer: Viewer; ways: NonNullable<Prompt["ways"]> }) {
  return (
    <div class="mj-ways">
      {ways.map(({ move, label, square, amount }) => (
        <Button key={move} onPress={() => viewer.play(move)}>
          <Swatch viewer={viewer} number={square} />
          <span>{label}</span> <b>{amount}</b>
        </Button>
      ))}
    </div>
  );
}
