import { useAnswer } from "../answer";
import { Button } from "../Button";
import { FacePicker } from "../stage/Dice";
import type { Viewer } from "../viewer";

interface Props {
  viewer: Viewer;
  action: "whatIf" | "correct";
  onClose: () => void;
}

const WORDS = {
  whatIf: ["What if it had been…", "The game plays on in a variation, with the same later dice."],
  correct: ["What really happened?", "Later moves are kept for as long as they still fit."],
};

/** Choosing another roll, card or decision in place of the last move. */
export function Instead({ viewer, action, onClose }: Props) {
  const { frame, link } = viewer;
  const { answer, busy } = useAnswer(viewer, "instead", true);
  const choose = (move: string) => link.act({ action, value: move });
  return (
    <div class="mj-task" aria-busy={busy}>
      <q>{frame.story.find((move) => move.node === frame.node)?.text}</q>
      <b>{WORDS[action][0]}</b>
      {answer?.faces && <FacePicker board={viewer.board} onThrow={choose} />}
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
          <Button onPress={() => link.act({ action: "delete", value: frame.node })}>
            Delete from here on
          </Button>
        )}
      </div>
    </div>
  );
}
