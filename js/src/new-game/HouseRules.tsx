import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { Choice, Rule } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import type { EditionOffer, NewGameForm } from "../protocol";

const DICE: [string, string][] = [
  ["computer", "On the screen"],
  ["table", "Our own"],
];

interface Props {
  viewer: Viewer;
  offer: EditionOffer;
  form: NewGameForm;
  onRules: (changed: NewGameForm["options"]) => void;
  onDice: (dice: string) => void;
}

/** Folded away, but it names what has been changed, and unfolds to show a mistake. */
export function HouseRules({ viewer, offer, form, onRules, onDice }: Props) {
  const root = useRef<HTMLDetailsElement>(null);
  const unfold = () => root.current?.setAttribute("open", "");
  const { error } = viewer.connection;
  const { edition, options } = form;
  const { answer, fresh } = useAnswer(viewer, "rules", error ? { edition, options } : NOT_NOW);
  const clash = fresh && !answer?.allowed;
  useLayoutEffect(() => {
    if (clash || (error && root.current?.querySelector(":invalid"))) unfold();
  }, [clash, error]);
  const rules = offer.rules.filter(({ name }) => name !== "short");
  const changed = rules.filter(({ name }) => options[name] !== offer.usualOptions[name]);
  const labels = changed.map(({ label }) => label);
  if (form.dice === "table") labels.unshift("Dice and cards");
  const restore = () =>
    onRules(
      Object.fromEntries(changed.map(({ name }) => [name, offer.usualOptions[name] ?? null])),
    );
  return (
    <details class="mj-fold" ref={root} onInvalidCapture={unfold}>
      <summary>
        <b>House rules and real dice</b>
        {labels.length > 0 && <mark>Changed: {labels.join(", ")}</mark>}
      </summary>
      <div class="mj-rules">
        <Choice label="Dice and cards" choices={DICE} value={form.dice} onChange={onDice} />
        {rules.map((rule) => (
          <Rule
            key={rule.name}
            rule={rule}
            value={options[rule.name] ?? null}
            onChange={(value) => onRules({ [rule.name]: value })}
          />
        ))}
        <Button whyNot={!changed.length && "No rule has been changed."} onPress={restore}>
          Back to the usual rules
        </Button>
      </div>
    </details>
  );
}
