import type { ComponentChildren } from "preact";
import { Piece } from "../board/art";
import { Button, type Icon } from "../controls/Button";
import type { Viewer } from "../game/viewer";

interface Offer {
  label: string;
  icon?: Icon;
  press: () => void;
  refusal?: string | null;
}

// For those who cannot read the label.
const ICONS: Record<string, Icon> = {
  roll: "die",
  draw: "again",
  redraw: "again",
  keep: "close",
  collect: "tick",
  forget: "close",
};

/** The question, and one big button for the next thing to do. */
export function Choices({ viewer, children }: { viewer: Viewer; children?: ComponentChildren }) {
  const { board, scene, asking, watching, waiting } = viewer;
  const seat = viewer.seat;
  const name = board.players[seat]?.name;
  const offers = offersOf(viewer, name);
  // The main answer may be elsewhere, as on the board. Then the buttons are only the rest.
  const lesser =
    asking?.squares?.some((square) => !square.refusal) ||
    asking?.faces ||
    asking?.auction ||
    asking?.ways?.length;
  return (
    <div class={`mj-ask mj-seat-${seat}`}>
      <p class="mj-question">
        {asking?.question ?? waiting ?? (scene.opening ? "Who goes first?" : `${name}'s turn`)}
      </p>
      {children}
      <div class="mj-answers">
        {(watching || waiting) && viewer.young && <Piece board={board} name={`pawn-${seat}`} />}
        {offers.map(({ label, icon, press, refusal }, index) => (
          <Button
            key={index}
            class={index || lesser ? "mj-small" : watching ? "mj-big mj-skip" : "mj-big"}
            icon={viewer.young ? icon : undefined}
            whyNot={refusal}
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
  // A child taps on after Roll or the last hop, and would skip the counting and the paying.
  if (viewer.watching) return viewer.young ? [] : [{ label: "Skip", press: () => viewer.skip() }];
  if (viewer.waiting) return [];
  if (!viewer.source.live) {
    const { replayer, frame } = viewer;
    const refusal = frame.depth === frame.length ? "The recording ends here." : null;
    return [{ label: "Next", refusal, press: () => replayer.seek(frame.depth + 1) }];
  }
  const stepBot = () => viewer.connection.act({ action: "bot" });
  if (!viewer.asking) return [{ label: `Let ${name} play`, icon: "play", press: stepBot }];
  const moves = viewer.asking.buttons.map(({ move, label, refusal }) => ({
    label,
    icon: ICONS[move],
    refusal,
    press: () => viewer.play(move),
  }));
  return viewer.frame.problem ? [...moves, { label: "Ask the bot again", press: stepBot }] : moves;
}
