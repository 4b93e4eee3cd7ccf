import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FilePrefix, Framed } from "../blocks/Figure";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { NameBox } from "../controls/NameBox";
import { Totals } from "../lab/Totals";
import type { LiveFrame, PupilAnswer, PupilGame, PupilPrediction, PupilWork } from "../protocol";
import { when } from "../saving/when";
import type { Act } from "./act";
import { Sign, STATES } from "./Sign";

export function Pupil({ work, live, act }: { work: PupilWork; live?: LiveFrame; act: Act }) {
  const { pupil, name, before, after, times, handIn, notes, answers, predictions } = work;
  const open = (pupil: string | null, handIn = 0) => pupil && act("open", { pupil, handIn });
  const at = live?.pupils[pupil];
  return (
    <FilePrefix.Provider value={name}>
      <div class="mj-class-row mj-class-pupil">
        <Button icon="back" onPress={() => act("show", "grid")}>
          All pupils
        </Button>
        <h3 tabIndex={-1} aria-live="polite">
          <bdi>{name}</bdi>
        </h3>
        {at ? (
          <>
            <small>
              {at.step === null ? "Not begun" : `Step ${at.step + 1}: ${live.steps[at.step]}`}
              {!at.here && " · Not connected"}
            </small>
            <Rename key={pupil} {...{ pupil, name, act }} />
          </>
        ) : times.length > 1 ? (
          <Choice
            quiet
            label="Which hand-in"
            choices={times.map((time, n) => [`${n}`, `${n ? "Earlier" : "Latest"}: ${when(time)}`])}
            value={`${handIn}`}
            onChange={(n) => open(pupil, Number(n))}
          />
        ) : (
          <small>{when(times[0] ?? 0)}</small>
        )}
        <Button onPress={() => act("leaveOut", { pupil, out: true })}>
          {at ? "Remove" : "Leave out"}
        </Button>
        <Button
          repeats
          icon="back"
          label="Previous pupil"
          whyNot={!before && "This is the first pupil."}
          onPress={() => open(before)}
        />
        <Button
          repeats
          icon="forward"
          label="Next pupil"
          whyNot={!after && "This is the last pupil."}
          onPress={() => open(after)}
        />
      </div>
      {notes.map((note) => (
        <p key={note} class="mj-class-note">
          {note}
        </p>
      ))}
      <div class="mj-class-cards">
        {answers.map((answer) => (
          <Answer key={answer.title} {...answer} />
        ))}
        {predictions.map((prediction, n) => (
          <Prediction key={n} {...prediction} />
        ))}
      </div>
      <div class="mj-class-cards" data-wide>
        {work.figures.map((figure) => (
          <section key={figure.title} class="mj-class-card">
            <Framed
              figure={figure}
              draw={(width) => (
                <Totals {...{ ...figure, width }} tall={false} predictor="Prediction" />
              )}
            />
          </section>
        ))}
      </div>
      {work.games.map((shown, game) => (
        // With a new name, what is open must close: it has the old one in it.
        <Game
          key={`${pupil} ${name} ${at ? "" : times[handIn]} ${handIn} ${game}`}
          {...{ ...shown, game, act }}
        />
      ))}
    </FilePrefix.Provider>
  );
}

/** Its box starts empty, since the name on show may be a hidden one's number. */
function Rename({ pupil, name, act }: { pupil: string; name: string; act: Act }) {
  const [typed, setTyped] = useState<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [typed === null]);
  const keep = async () => {
    if ((await act("rename", { pupil, name: box.current?.value ?? "" })).error) return;
    box.current?.parentElement?.querySelector<HTMLElement>(".mj-class-rename")?.focus();
    setTyped(null);
  };
  return (
    <>
      {typed !== null && (
        <>
          <NameBox
            ref={box}
            aria-label={`A new name for ${name}`}
            placeholder="New name"
            value={typed}
            onType={setTyped}
            onEnter={keep}
          />
          <Button onPress={keep}>Change it</Button>
        </>
      )}
      <Button
        key="ask"
        class="mj-class-rename"
        onPress={() => setTyped(typed === null ? "" : null)}
      >
        {typed === null ? "Rename" : "Leave it"}
      </Button>
    </>
  );
}

function Answer({ title, text, state, note, tries }: PupilAnswer) {
  return (
    <section class="mj-class-card">
      <h4>
        {title} <span>{STATES[state]}</span>
      </h4>
      <p class="mj-class-text">{text}</p>
      {note && <p class="mj-class-note">{note}</p>}
      <ol class="mj-class-answers">
        {tries.map(({ typed, state, said }, n) => (
          <li key={n}>
            <Sign state={state} />
            <p>
              <bdi>{typed}</bdi> <small class="mj-class-names">{said}</small>
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Prediction({ text, typed, results }: PupilPrediction) {
  return (
    <section class="mj-class-card">
      <h4>
        Prediction <span>{!typed && STATES.notYet}</span>
      </h4>
      <p class="mj-class-text">{text}</p>
      <p class="mj-class-typed">
        <bdi>{typed}</bdi>
      </p>
      {results.length > 0 && (
        <details>
          <summary>Results ({results.length})</summary>
          {results.map((result, n) => (
            <p key={n} class="mj-class-version">
              {result}
            </p>
          ))}
        </details>
      )}
    </section>
  );
}

/** The game is the page that File exports, so stepping through it can change nothing. */
function Game({ title, notes, game, act }: PupilGame & { game: number; act: Act }) {
  const [page, setPage] = useState<string | null>(null);
  const open = async () => {
    setPage("");
    const { answer } = await act("game", game);
    setPage((now) => (now === "" && typeof answer === "string" ? answer : null));
  };
  return (
    <section class="mj-class-card">
      <div class="mj-class-row">
        <h4>{title}</h4>
        <Button onPress={page === null ? open : () => setPage(null)}>
          {page === null ? "Step through it" : page ? "Close the game" : "Opening…"}
        </Button>
      </div>
      <ol class="mj-class-answers">
        {notes.map(([where, words], n) => (
          <li key={n}>
            <p>
              <small class="mj-class-names">{where}</small> <bdi>{words}</bdi>
            </p>
          </li>
        ))}
      </ol>
      {page && (
        <iframe
          title={title}
          allow="fullscreen"
          sandbox="allow-scripts allow-downloads allow-modals"
          srcdoc={page}
        />
      )}
    </section>
  );
}
