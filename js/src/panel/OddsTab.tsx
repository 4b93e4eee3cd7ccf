import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import { Choice, Segments } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import { usePerGame } from "../game/perGame";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";
import { Answered } from "./Answered";

const HORIZONS = { roll: "Roll", turn: "Turn", lap: "Lap" };
const TURNS = [2, 3, 5, 10, 20, 50, 100].map((n): [string, string] => [`${n}`, `${n} turns`]);

export type Odds = ReturnType<typeof useOdds>;

/** The board and the tab share this: squares are chosen on one, and explained in the other. */
export function useOdds(viewer: Viewer, open: boolean) {
  const place = placeOf(viewer.frame);
  const [settings, setSettings] = usePerGame(viewer, {
    until: "roll" as keyof typeof HORIZONS,
    turns: 1,
    policy: "buy",
    visits: false,
  });
  const [several, setSeveral] = usePerGame(viewer, false);
  const [picked, setPicked] = useState<{ place: string; squares: number[]; guess?: number }>();
  const { squares = [], guess = null } = picked?.place === place ? picked : {};
  const [square = null, ...others] = squares;
  const asking = open && !viewer.watching;
  const form = { ...settings, square, others, guess };
  const heard = useAnswer(viewer, "odds", asking ? form : NOT_NOW);
  // The heat map outlasts the choice of another square, but not of another position or horizon.
  const subject = JSON.stringify([place, settings, viewer.frame.predictFirst]);
  const heatFor = useRef("");
  if (heard.fresh) heatFor.current = subject;
  // A guess is about one square, and so is the Simulate tab.
  const adding = several && open && !heard.answer?.guessing;
  return {
    ...heard,
    settings,
    several,
    square: viewer.watching ? null : square,
    squares: viewer.watching ? [] : squares.slice(0, open ? undefined : 1),
    heat: (asking && heatFor.current === subject && heard.answer?.heat) || [],
    change: (part: Partial<typeof settings>) => setSettings({ ...settings, ...part }),
    choose(chosen: number) {
      const kept = adding ? squares.filter((each) => each !== chosen) : [];
      setPicked({ place, squares: adding && squares.includes(chosen) ? kept : [chosen, ...kept] });
    },
    allowSeveral(allowed: boolean) {
      setSeveral(allowed);
      if (!allowed) setPicked({ place, squares: squares.slice(0, 1) });
    },
    guess: (percent: number) =>
      square !== null && setPicked({ place, squares: [square], guess: percent }),
  };
}

export function OddsTab({ viewer, odds }: { viewer: Viewer; odds: Odds }) {
  const { answer, settings, change, square } = odds;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (square !== null) top.current?.parentElement?.scrollTo(0, 0);
  }, [square]);
  const further = settings.turns > 1;
  const hidden = viewer.frame.predictFirst && !odds.fresh && !answer?.guessing;
  return (
    <>
      <div
        class="mj-options mj-horizon"
        ref={top}
        hidden={!viewer.source.live}
        data-further={further}
      >
        <Segments
          label="How far ahead"
          choices={HORIZONS}
          value={further ? null : settings.until}
          onChange={(until) => change({ until, turns: 1 })}
        />
        <Choice
          label="How many turns ahead"
          quiet
          choices={further ? TURNS : [["1", "More turns"], ...TURNS]}
          value={`${settings.turns}`}
          onChange={(turns) => change({ until: "turn", turns: Number(turns) })}
        />
        {!answer?.guessing && (
          <label class="mj-several">
            <input
              type="checkbox"
              checked={odds.several}
              onChange={(event) => odds.allowSeveral(event.currentTarget.checked)}
            />
            Choose several squares
          </label>
        )}
      </div>
      {!answer?.guessing && !viewer.frame.result && <Counting odds={odds} />}
      <Answered busy={odds.busy} stale={!odds.fresh}>
        {answer?.guessing && <Guess question={answer.guessing} odds={odds} />}
        {odds.several && odds.squares.length < 2 && !answer?.guessing && (
          <p class="mj-hint">Tap squares on the board to add them, and again to take them away.</p>
        )}
        <Blocks
          blocks={(!hidden && answer?.blocks) || []}
          onPick={(pick) => "square" in pick && odds.choose(pick.square)}
        />
        {answer?.heat.length && viewer.source.live ? (
          <div class="mj-options">
            <Choice
              label="Policy"
              quiet
              choices={viewer.board.policies}
              value={settings.policy}
              onChange={(policy) => change({ policy })}
            />
          </div>
        ) : null}
      </Answered>
    </>
  );
}

/** A pawn lands on Go to Jail, but never ends there. */
function Counting({ odds: { settings, change } }: { odds: Odds }) {
  const lap = settings.until === "lap";
  const visits = settings.visits || lap;
  return (
    <div class="mj-options mj-counting">
      <fieldset class="mj-segments" aria-label="What is counted">
        <Button
          pressed={!visits}
          whyNot={lap && "A lap always ends at GO, so it counts landings."}
          onPress={() => change({ visits: false })}
        >
          Ends on
        </Button>
        <Button pressed={visits} onPress={() => change({ visits: true })}>
          Lands on
        </Button>
      </fieldset>
      <small>{visits ? "Any stop on the way" : "Only the last stop"}</small>
    </div>
  );
}

function Guess({ question, odds }: { question: string; odds: Odds }) {
  const [percent, setPercent] = useState(50);
  return (
    <div class="mj-guess">
      <p role="status">{question}</p>
      {odds.square !== null && (
        <>
          <b>{percent}%</b>
          <input
            type="range"
            aria-label="Your guess, as a percentage"
            value={percent}
            onInput={(event) => setPercent(event.currentTarget.valueAsNumber)}
          />
          <small>
            <span>Impossible</span> <span>Certain</span>
          </small>
          <Button class="mj-start" onPress={() => odds.guess(percent)}>
            Show the answer
          </Button>
        </>
      )}
    </div>
  );
}
