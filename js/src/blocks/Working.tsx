import type { WorkingBlock, WorkingBranch } from "../protocol";
import { Die } from "../stage/Dice";

const MOST_OPEN = 14;

export function Working({ working: { title, grid, branches, sum } }: { working: WorkingBlock }) {
  return (
    <section class="mj-working">
      <b>{title}</b>
      {grid && <Throws grid={grid} />}
      <Branches branches={branches} open={sizeOf(branches) <= MOST_OPEN} />
      <p class="mj-sum">{sum}</p>
    </section>
  );
}

const sizeOf = (branches: WorkingBranch[]): number =>
  branches.reduce((size, branch) => size + 1 + sizeOf(branch.branches), 0);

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

function Branches({ branches, open }: { branches: WorkingBranch[]; open: boolean }) {
  return (
    <ul class="mj-branches">
      {branches.map((branch) => (
        <li key={branch.moves}>
          {branch.branches.length ? (
            <details open={open}>
              <summary>
                <BranchLine branch={branch} />
              </summary>
              <Branches branches={branch.branches} open={open} />
            </details>
          ) : (
            <BranchLine branch={branch} />
          )}
        </li>
      ))}
    </ul>
  );
}

function BranchLine({ branch }: { branch: WorkingBranch }) {
  return (
    <span class="mj-branch">
      <b>{branch.chance}</b>
      <span>
        {branch.moves}
        {branch.branches.length > 0 && <small> → {branch.reaches}</small>}
      </span>
      <em>{branch.product}</em>
    </span>
  );
}
