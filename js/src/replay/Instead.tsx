import { useState } from "preact/hooks";
import { Amount, notWhole } from "../controls/Amount";
import { Button } from "../controls/Button";
import { useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { FacePicker } from "../stage/Dice";

interface Props {
  viewer: Viewer;
  action: "whatIf" | "correct";
  onClose: () => void;
}

const WORDS = {
  whatIf: ["What if it had been…", "The game plays on in a variation, with the same later dice."],
  correct: [
    "Or what really happened?",
    "You are asked for anything new, and the later moves follow.",
  ],
};

/** Choosing another roll, card or decision in place of the last move. */
export function Instead({ viewer, action, onClose }: Props) {
  const { frame, connection } = viewer;
  const { answer, busy } = useAnswer(viewer, "instead", null);
  const [told, setTold] = useState<number[]>([]);
  const choose = (move: string) => connection.act({ action, value: move });
  return (
    <div class="mj-task" aria-busy={busy}>
      <q>{frame.moves.find((move) => move.node === frame.node)?.text}</q>
      {action === "correct" && (
        <>
          <Button class="mj-option" onPress={() => connection.act({ action: "fix", value: "add" })}>
            Add a missed move before this
          </Button>
          <Button
            class="mj-option"
            onPress={() => connection.act({ action: "fix", value: "remove" })}
          >
            Remove just this move
          </Button>
        </>
      )}
      <b>{WORDS[action][0]}</b>
      {answer?.faces && <FacePicker board={viewer.board} {...{ told, setTold }} onThrow={choose} />}
      {typeof answer?.bid === "number" && <OtherBid {...{ viewer, choose }} first={answer.bid} />}
      {answer?.moves.map(({ move, label }) => (
        <Button key={move} class="mj-option" onPress={() => choose(move)}>
          {label}
        </Button>
      ))}
      {answer && !answer.faces && !answer.moves.length && <p>Nothing else was possible here.</p>}
      <small>{WORDS[action][1]}</small>
      <div class="mj-options">
        <Button onPress={onClose}>Cancel</Button>
        {action === "correct" && (
          <Button onPress={() => connection.act({ action: "delete", value: frame.node })}>
            Delete from here on
          </Button>
        )}
      </div>
    </div>
  );
}

function OtherBid(props: { viewer: Viewer; first: number; choose: (move: string) => void }) {
  const [amount, setAmount] = useState(props.first);
  const unread = notWhole(amount);
  const bid = () => (unread ? props.viewer.explain(unread) : props.choose(`bid ${amount}`));
  return (
    <div class="mj-options">
      <Amount label="Another bid" value={amount} onChange={setAmount} onEnter={bid} />
      <Button onPress={bid}>Bid this</Button>
    </div>
  );
}
