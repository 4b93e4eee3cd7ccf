import type { ComponentProps } from "preact";
import { isEnter } from "./keys";

interface Props extends Omit<ComponentProps<"input">, "type" | "role" | "list"> {
  onType: (typed: string) => void;
  onEnter: (typed: string) => void;
  onEscape?: () => void;
}

/** A browser neither checks its spelling nor offers it to the next person. */
export function NameBox({ onType, onEnter, onEscape, ...rest }: Props) {
  return (
    <input
      {...rest}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onType(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (isEnter(event)) onEnter(event.currentTarget.value);
        if (event.key === "Escape") onEscape?.();
      }}
    />
  );
}
