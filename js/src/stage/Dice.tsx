import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Board } from "../protocol";

// The places on a 3 by 3 grid that each face fills.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_TO_TAP = 12;

export function Die({ face, sides }: { face?: number; sides: number }) {
  const pips = face && sides <= PIPS.length ? PIPS[face - 1] : undefined;
  return (
    <svg class="mj-die" viewBox="0 0 64 64" role="img" aria-label={face ? `${face}` : "A die"}>
      <rect class="mj-die-edge" x={2} y={4} width={60} height={58} rx={13} />
      <rect class="mj-die-face" x={2} y={2} width={60} height={56} rx={13} />
      {pips?.map((place) => (
        <circle
          key={place}
          cx={17 + (place % 3) * 15}
          cy={15.5 + Math.floor(place / 3) * 14.5}
          r={5.6}
        />
      )) ?? (
        <text x={32} y={41}>
          {face ?? "?"}
        </text>
      )}
    </svg>
  );
}

export function Dice({ viewer: { board, scene, animator } }: { viewer: Viewer }) {
  const tumble = animator.showing?.keyframe.kind === "roll" ? animator.showing.serial : 0;
  return (
    <div key={tumble} class={tumble ? "mj-dice mj-tumble" : "mj-dice"}>
      {Array.from({ length: board.dice.count }, (_, die) => (
        <Die key={die} face={scene.faces[die]} sides={board.dice.sides} />
      ))}
    </div>
  );
}

interface PickerProps {
  board: Board;
  /** The faces so far. */
  told: number[];
  setTold: (told: number[]) => void;
  onThrow: (move: string) => void;
}

/** For real dice: tap each face that came up. */
export function FacePicker({ board, told, setTold, onThrow }: PickerProps) {
  const { count, sides, faces } = board.dice;
  const tell = (face: number) => {
    const all = [...told, face];
    if (all.length === count) onThrow(`roll ${all.join(" ")}`);
    setTold(all.length === count ? [] : all);
  };
  return (
    <div class="mj-faces">
      {faces.length > MOST_TO_TAP ? (
        <select
          key={told.length}
          aria-label="The face that came up"
          onChange={(event) => tell(Number(event.currentTarget.value))}
        >
          <option hidden>Pick a face</option>
          {faces.map((face) => (
            <option key={face}>{face}</option>
          ))}
        </select>
      ) : (
        faces.map((face) => (
          <Button
            key={face}
            label={`Rolled ${face}`}
            repeats={told.length > 0}
            onPress={() => tell(face)}
          >
            <Die face={face} sides={sides} />
          </Button>
        ))
      )}
      {told.length > 0 && (
        <p>
          {told.join(" + ")} + ?{" "}
          <Button class="mj-small" onPress={() => setTold([])}>
            Undo
          </Button>
        </p>
      )}
    </div>
  );
}
