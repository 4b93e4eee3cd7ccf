import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  question: string;
  /** Each way to say yes. */
  choices: [label: string, act: () => void][];
  cancel?: string;
  /** What the button does in place of asking, such as to undo. */
  instead?: () => void;
  /** What stands in the question's place until it is asked. */
  status?: ComponentChildren;
  /** Other controls, which make way for the choices. */
  children?: ComponentChildren;
}

/** One button asks and cancels, so it keeps the focus, and a held key loses nothing. */
export function Confirm({ label, question, choices, cancel = "Keep it", ...props }: Props) {
  const [asking, setAsking] = useState(false);
  const status = useRef<HTMLElement>(null);
  const choose = (act: () => void) => {
    status.current?.parentElement
      ?.querySelector<HTMLElement>(":scope > button:last-child")
      ?.focus();
    setAsking(false);
    act();
  };
  return (
    <>
      <span ref={status} role="status">
        {asking ? question : props.status}
      </span>
      {asking &&
        choices.map(([yes, act]) => (
          <Button key={yes} onPress={() => choose(act)}>
            {yes}
          </Button>
        ))}
      {!asking && props.children}
      <Button key="ask" onPress={props.instead ?? (() => setAsking(!asking))}>
        {asking ? cancel : label}
      </Button>
    </>
  );
}
