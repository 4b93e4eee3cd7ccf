import { Confirm } from "../controls/Confirm";

interface Props {
  /** What stands beside the button until it is pressed. */
  about?: string;
  /** What will be cleared, as a question. */
  question: string;
  onClear: () => void;
}

/** Asks first, since it clears a pupil's work. */
export function StartAfresh({ about, question, onClear }: Props) {
  return (
    <span class="mj-afresh">
      <Confirm
        label="Start afresh"
        question={question}
        choices={[["Clear it", onClear]]}
        status={about}
      />
    </span>
  );
}
