import { useState } from "preact/hooks";
import { isEnter } from "./keys";

const NOT_WHOLE = "Type a whole amount, such as 120.";

/** "$1,000" and "12.00" are whole amounts. "12.50", "12,50" and "1.000" are not, and give NaN. */
export function readAmount(typed: string): number {
  const bare = typed.normalize("NFKC").replace(/[\s\p{Sc}]/gu, "");
  const [, digits] = bare.match(/^(\d{0,12}|\d{1,3}(?:,\d{3}){1,3})(?:\.0{0,2})?$/) ?? [];
  return Number(digits?.replaceAll(",", ""));
}

/** Why amounts that were typed cannot be used, if they cannot. */
export const notWhole = (...amounts: number[]) => amounts.some(Number.isNaN) && NOT_WHOLE;

interface Props {
  label: string;
  value: number;
  onChange: (value: number) => void;
  onEnter?: () => void;
}

/** A sum of money. What is typed is never altered, so that it cannot turn into another sum. */
export function Amount({ label, value, onChange, onEnter }: Props) {
  const [typed, setTyped] = useState("");
  return (
    <input
      class="mj-amount"
      aria-label={label}
      aria-invalid={Number.isNaN(value)}
      title={notWhole(value) || undefined}
      inputMode="numeric"
      placeholder="0"
      value={Object.is(readAmount(typed), value) ? typed : value || ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget: box }) => {
        setTyped(box.value);
        onChange(readAmount(box.value));
      }}
      onKeyDown={(event) => isEnter(event) && onEnter?.()}
    />
  );
}
