import type { JSX } from "preact";
import type { HouseRuleField, Setting } from "../protocol";
import { Button } from "./Button";

interface ChoiceProps {
  label: string;
  /** Only a screen reader gets the label. */
  quiet?: boolean;
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}

export function Choice({ label, quiet, choices, value, onChange }: ChoiceProps) {
  return (
    <label class="mj-field">
      {!quiet && <span>{label}</span>}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {choices.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SegmentsProps<Id extends string> {
  label: string;
  choices: Record<Id, string>;
  value: NoInfer<Id> | null;
  onChange: (value: NoInfer<Id>) => void;
}

/** A row of buttons, of which one is down. `choices` gives each id its label. */
export function Segments<Id extends string>(props: SegmentsProps<Id>) {
  const { label, choices, value, onChange } = props;
  return (
    <fieldset class="mj-segments" aria-label={label}>
      {(Object.keys(choices) as Id[]).map((id) => (
        <Button key={id} pressed={id === value} onPress={() => onChange(id)}>
          {choices[id]}
        </Button>
      ))}
    </fieldset>
  );
}

const SLIDER_STEP = 5;

interface RuleProps {
  rule: HouseRuleField;
  value: Setting;
  onChange: (value: Setting) => void;
}

export function Rule({ rule, value, onChange }: RuleProps) {
  if (rule.type === "choice") {
    return (
      <Choice label={rule.label} choices={rule.choices} value={`${value}`} onChange={onChange} />
    );
  }
  if (rule.type === "slider") {
    return (
      <label class="mj-slider">
        <span>{rule.label}</span>
        <b>{value}%</b>
        <input
          type="range"
          aria-label={rule.label}
          min={rule.low}
          max={rule.high}
          step={Number(value) % SLIDER_STEP ? 1 : SLIDER_STEP}
          value={Number(value)}
          onInput={(event) => onChange(Number(event.currentTarget.value))}
        />
      </label>
    );
  }
  const input: JSX.IntrinsicElements["input"] =
    rule.type === "switch"
      ? {
          type: "checkbox",
          checked: value === true,
          onChange: (event) => onChange(event.currentTarget.checked),
        }
      : {
          type: "number",
          min: rule.low,
          max: rule.high,
          required: rule.blank === null,
          placeholder: rule.blank ?? "",
          value: `${value ?? ""}`,
          onInput: ({ currentTarget: { value: typed } }) => onChange(typed ? Number(typed) : null),
        };
  return (
    <label class="mj-field">
      <span>{rule.label}</span>
      <input {...input} />
    </label>
  );
}
