import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

const ICONS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6z",
  turnBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  turnOn: "M5 6l6 6-6 6M12 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  pause: "M9 5v14M15 5v14",
  stop: "M7 7h10v10H7z",
  play: "M7 5l12 7-12 7z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  tick: "M5 13l5 5L19 7",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  again: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  sound: "M4 10v4h4l5 4V6l-5 4zM17 9a4.5 4.5 0 0 1 0 6",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  close: "M6 6l12 12M18 6L6 18",
};

export type Icon = keyof typeof ICONS;

interface Props {
  onPress: () => void;
  children?: ComponentChildren;
  class?: string;
  icon?: Icon;
  /** Names a button that has no text. */
  label?: string;
  /** Disables the button, and says why. It keeps its focus. */
  whyNot?: string | false | null;
  /** Whether a double click is two presses. For a move, the second is an accident. */
  repeats?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
}

export const Explain = createContext<(reason: string) => void>(() => {});

export const isSecondClick = (event: MouseEvent) => event.detail === 2;

export function Button({ onPress, children, icon, label, whyNot, repeats, ...rest }: Props) {
  const explain = useContext(Explain);
  return (
    <button
      type="button"
      class={`mj-button ${rest.class ?? ""}`}
      aria-label={label}
      aria-disabled={whyNot ? true : undefined}
      aria-pressed={rest.pressed}
      title={whyNot || label}
      onClick={(event) => {
        if (!repeats && isSecondClick(event)) return;
        if (!whyNot) onPress();
        else if (event.detail < 2) explain(whyNot);
      }}
    >
      {icon && (
        <svg class="mj-icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}
