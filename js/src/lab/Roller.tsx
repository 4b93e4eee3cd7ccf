import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import { isEnter } from "../controls/keys";
import type { DiceFrame } from "../protocol";
import { Die } from "../stage/Dice";
import type { LabProps } from "./act";

const SOURCES = { computer: "Computer", real: "Real dice" };
const BATCHES = [10, 100, 10_000];
const MOST_DRAWN = 4;
const MOST_TO_TAP = 12;

interface Props extends LabProps<DiceFrame> {
  /** The most rolls that the lab may have. */
  upTo?: number | null;
}

/** If it `switches`, the pupil chooses between the computer and real dice. */
export function Roller({ frame, act, upTo, switches }: Props & { switches: boolean }) {
  return (
    <>
      {switches && (
        <Segments
          label="Who rolls"
          choices={SOURCES}
          value={frame.real ? "real" : "computer"}
          onChange={(source) => act("real", source === "real")}
        />
      )}
      {frame.real ? <Tapper frame={frame} act={act} /> : <Thrower {...{ frame, act, upTo }} />}
    </>
  );
}

function Thrower({ frame, act, upTo }: Props) {
  return (
    <>
      <div class="mj-cup">
        <Throw key={frame.rolls} frame={frame} faces={frame.last} />
        <Button class="mj-roll" repeats onPress={() => act("roll", 1)}>
          Roll 1
        </Button>
      </div>
      <div class="mj-batches">
        {BATCHES.filter((times) => !upTo || times <= upTo).map((times) => (
          <Button key={times} repeats onPress={() => act("roll", times)}>
            Roll {times.toLocaleString("en-US")}
          </Button>
        ))}
      </div>
      {frame.seed !== null && (
        <div class="mj-asides">
          <Seed seed={frame.seed} act={act} />
        </div>
      )}
    </>
  );
}

function Throw({ frame, faces }: { frame: DiceFrame; faces: number[] }) {
  const whole = faces.length === frame.count;
  return (
    <div class="mj-throw" data-landed={whole}>
      {frame.count <= MOST_DRAWN ? (
        Array.from({ length: frame.count }, (_, n) => (
          <Die key={n} face={faces[n]} sides={frame.sides} />
        ))
      ) : (
        <b>{whole ? `Total ${frame.lastTotal}` : `${faces.length || frame.count} dice`}</b>
      )}
    </div>
  );
}

function Seed({ seed, act }: { seed: string; act: LabProps["act"] }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label title="The same seed gives the same rolls.">
      Seed
      <input
        inputMode="numeric"
        value={typed ?? seed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={() => act("seed", typed ?? "").then(() => setTyped(null))}
      />
    </label>
  );
}

/** For real dice: tap each face that came up, or press its number. */
function Tapper({ frame, act }: Props) {
  const told = useRef<number[]>([]); // quick taps can come between two drawings
  const [shown, setShown] = useState<number[]>([]);
  const keep = (faces: number[]) => {
    told.current = faces;
    setShown(faces);
  };
  const tell = (face: number) => {
    const all = [...told.current, face];
    keep(all.length < frame.count ? all : []);
    if (all.length === frame.count) act("tap", all);
  };
  const faces = Array.from({ length: frame.sides }, (_, n) => n + 1);
  return (
    <>
      <div class="mj-cup">
        <Throw frame={frame} faces={shown.length ? shown : frame.last} />
        <p>{frame.sides > MOST_TO_TAP ? "Type" : "Tap"} each face that came up.</p>
      </div>
      {frame.sides > MOST_TO_TAP ? (
        <Typist onFaces={(typed) => typed.forEach(tell)} />
      ) : (
        <fieldset
          class="mj-pad"
          aria-label="The face that came up"
          onKeyDown={({ key, repeat }) => !repeat && faces.includes(+key) && tell(+key)}
        >
          {faces.map((face) => (
            <Button key={face} label={`Rolled ${face}`} repeats onPress={() => tell(face)}>
              <Die face={face} sides={frame.sides} />
            </Button>
          ))}
        </fieldset>
      )}
      <div class="mj-asides">
        <Button class="mj-quiet" repeats onPress={() => (shown.length ? keep([]) : act("undo"))}>
          Undo
        </Button>
      </div>
    </>
  );
}

function Typist({ onFaces }: { onFaces: (faces: number[]) => void }) {
  const enter = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    onFaces(event.currentTarget.value.match(/\d+/g)?.map(Number) ?? []);
    event.currentTarget.value = "";
  };
  return <input aria-label="The faces that came up" placeholder="Then Enter" onKeyDown={enter} />;
}
