import { Button } from "../controls/Button";
import { useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Name } from "../players/Name";
import type { Prompt } from "../protocol";
import { Basket } from "./Basket";
import { Outcome } from "./Outcome";

/** An offer that waits for an answer, laid out as it was for whoever drew it up. */
export function OfferDialog({ viewer, prompt }: { viewer: Viewer; prompt: Prompt }) {
  const { board, scene } = viewer;
  const { sides = [], buttons } = prompt;
  const { answer: latest, fresh, busy } = useAnswer(viewer, "trade", null);
  const answer = fresh ? latest : undefined;
  const reply = (move: string) => {
    viewer.openDialog(null);
    viewer.play(move);
  };
  return (
    <>
      <div class="mj-baskets" tabIndex={-1} aria-busy={busy}>
        {sides.map(({ seat, deeds, rest }) => (
          <Basket
            key={seat}
            {...{ viewer, answer }}
            giver={seat}
            given={deeds}
            header={
              <>
                <span>
                  <Name board={board} seat={seat} /> gives
                </span>
                <span>
                  {rest.map((thing) => (
                    <mark key={thing}>{thing}</mark>
                  ))}
                  <small>has {scene.players[seat]?.cash}</small>
                </span>
              </>
            }
          />
        ))}
      </div>
      <Outcome {...{ viewer, answer }} seats={sides.map(({ seat }) => seat)} offer={null} />
      <footer>
        <Button class="mj-done" onPress={() => viewer.openDialog(null)}>
          Back
        </Button>
        {buttons.toReversed().map(({ move, label }) => (
          <Button
            key={move}
            class={move === "accept" ? "mj-start" : ""}
            onPress={() => reply(move)}
          >
            {label}
          </Button>
        ))}
      </footer>
    </>
  );
}
