import { useState } from "preact/hooks";
import { Button } from "../controls/Button";

interface Props {
  /** What stands beside the button until it is pressed. */
  about?: string;
  /** What will be cleared, as a question. */
  question: string;
  onClear: () => void;
}

/** Asks first, since it clears a pupil's work. */
export function StartAfresh({ about, question, onClear }: Props) {
  const [asking, setAsking] = useState(false);
  // The same button starts and cancels, so it keeps the focus, and a held key clears nothing.
  const clear = () => {
    onClear();
    setAsking(false);
  };
  return (
    <span class="mj-afresh">
      <span role="status">{asking ? question : about}</span>
      {asking && <Button onPress={clear}>Clear it</Button>}
      <Button key="ask" onPress={() => setAsking(!asking)}>
        {asking ? "Keep it" : "Start afresh"}
      </Button>
    </span>
  );
}
