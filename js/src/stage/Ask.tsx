import { Button } from "../Button";
import type { Viewer } from "../viewer";

interface Offer {
  label: string;
  press: () => void;
}

/** The question, and one big button for the next thing to do. */
export function Ask({ viewer }: { viewer: Viewer }) {
  const { board, frame, scene, asking, watching } = viewer;
  const seat = watching ? scene.turn : (frame.prompt?.seat ?? 0);
  const name = board.players[seat]?.name;
  const offers = offersOf(viewer, name);
  // With squares to choose from, the board has the main answer and the buttons are the rest.
  const onBoard = asking?.squares.some((square) => !square.refusal);
  return (
    <div class={`mj-ask mj-seat-${seat}`}>
      <p class="mj-question">{asking?.question ?? `${name}'s turn`}</p>
      <div class="mj-answers">
        {offers.map(({ label, press }, index) => (
          <Button
            key={index}
            class={index || onBoard ? "mj-small" : watching ? "mj-big mj-skip" : "mj-big"}
            onPress={press}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

function offersOf(viewer: Viewer, name?: string): Offer[] {
  if (viewer.watching) return [{ label: "Skip", press: () => viewer.skip() }];
  const stepBot = () => viewer.link.act({ action: "bot" });
  if (!viewer.asking) return [{ label: `Let ${name} play`, press: stepBot }];
  const moves = viewer.asking.buttons.map(({ move, label }) => ({
    label,
    press: () => viewer.play(move),
  }));
  return viewer.frame.problem ? [...moves, { label: "Ask the bot again", press: stepBot }] : moves;
}
