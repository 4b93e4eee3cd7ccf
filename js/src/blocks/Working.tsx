import { Die } from "../stage/Dice";
import type { Twig, WorkingBlock } from "./shapes";

const MOST_OPEN = 14;

export function Working({ working: { title, grid, twigs, sum } }: { working: WorkingBlock }) {
  return (
    <section class="mj-working">
      <b>{title}</b>
      {grid && <Throws grid={grid} />}
      {!twigs.length && <p>No roll or card leads there.</p>}
      <Twigs twigs={twigs} open={sizeOf(twigs) <= MOST_OPEN} />
      <p class="mj-sum">{sum}</p>
    </section>
  );
}

const sizeOf = (twigs: Twig[]): number =>
  twigs.reduce((size, twig) => size + 1 + sizeOf(twig.twigs), 0);

const litBy = (chance: number) => (chance === 1 ? "sure" : chance ? "maybe" : "no");
const SAYS = { sure: "leads there", maybe: "may lead there", no: "does not" };

/** The faces of one die, or the grid of two. */
function Throws({ grid }: { grid: number[][] }) {
  const sides = grid[0]?.length ?? 0;
  const two = grid.length > 1;
  const faces = Array.from({ length: sides }, (_, n) => <Die key={n} face={n + 1} sides={sides} />);
  const kinds = new Set(grid.flat().map(litBy));
  return (
    <div class="mj-throws" data-two={two}>
      <div style={{ "--columns": sides + Number(two) }}>
        {two && [<span key="corner" />, ...faces]}
        {grid.map((row, first) => [
          two && <Die key={`die-${first}`} face={first + 1} sides={sides} />,
          ...row.map((chance, last) => (
            <span
              key={`${first} ${last}`}
              role="img"
              data-lit={litBy(chance)}
              aria-label={`${two ? `${first + 1} and ` : ""}${last + 1} ${SAYS[litBy(chance)]}`}
            >
              {two ? first + last + 2 : faces[last]}
            </span>
          )),
        ])}
      </div>
      <p aria-hidden="true">
        {(["sure", "maybe"] as const).map(
          (kind) =>
            kinds.has(kind) && (
              <span key={kind}>
                <i data-lit={kind} /> {SAYS[kind]}
              </span>
            ),
        )}
      </p>
    </div>
  );
}

function Twigs({ twigs, open }: { twigs: Twig[]; open: boolean }) {
  return (
    <ul class="mj-twigs">
      {twigs.map((twig) => (
        <li key={twig.moves}>
          {twig.twigs.length ? (
            <details open={open}>
              <summary>
                <Step twig={twig} />
              </summary>
              <Twigs twigs={twig.twigs} open={open} />
            </details>
          ) : (
            <Step twig={twig} />
          )}
        </li>
      ))}
    </ul>
  );
}

function Step({ twig }: { twig: Twig }) {
  return (
    <span class="mj-twig">
      <b>{twig.chance}</b>
      <span>
        {twig.moves}
        {twig.twigs.length > 0 && <small> → {twig.reaches}</small>}
      </span>
      <em>{twig.product}</em>
    </span>
  );
}
