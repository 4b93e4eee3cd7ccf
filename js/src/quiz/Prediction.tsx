import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import type { ExperimentCard, PredictionCard } from "../protocol";
import type { CardProps } from "./act";
import { Choices, TextBox, useDraft } from "./boxes";

export function Prediction({ card, act }: CardProps<PredictionCard>) {
  const draft = useDraft(card.typed, `prediction ${card.id}`, (typed) => act("predict", typed));
  const label = "Your prediction";
  const box = card.choices.length ? (
    <Choices label={label} choices={card.choices} chosen={card.typed} onChoose={draft.send} />
  ) : (
    <TextBox label={label} draft={draft} button="Keep" />
  );
  return (
    <section data-status="guess" aria-label={card.text}>
      <header>Predict</header>
      <p class="mj-work-text">{card.text}</p>
      {!card.tested && box}
      <p role="status">
        {card.typed && (card.tested || !draft.isOpen) && <Predicted typed={card.typed} />}
      </p>
    </section>
  );
}

export function Experiment({ card, act }: CardProps<ExperimentCard>) {
  const [running, setRunning] = useState(0);
  const test = async (button: string) => {
    setRunning((count) => count + 1);
    await act("test", button);
    setRunning((count) => count - 1);
  };
  // No button is disabled, since the prediction may be on its way. Python refuses if it is not.
  return (
    <section data-status="guess" aria-label={card.buttons.map(({ label }) => label).join(", ")}>
      <header>Try it</header>
      <p>
        {card.question}{" "}
        {card.predicted ? <Predicted typed={card.predicted} /> : <b>Predict first.</b>}
      </p>
      <div class="mj-work-row">
        {card.buttons.map(({ id, label }) => (
          <Button key={id} class="mj-start" repeats onPress={() => test(id)}>
            {label}
          </Button>
        ))}
        {running > 0 && <span class="mj-work-wait">Working…</span>}
      </div>
      <div role="log" aria-label="Results, newest first" tabIndex={card.results.length ? 0 : -1}>
        <ol reversed>{card.results.map((text, n) => <li key={n}>{text}</li>).reverse()}</ol>
      </div>
    </section>
  );
}

function Predicted({ typed }: { typed: string }) {
  return (
    <>
      You predicted: <b>{typed}</b>
    </>
  );
}
