import { useLayoutEffect } from "preact/hooks";
import { Piece, picture } from "../art";
import type { Link } from "../link";
import type { Viewer } from "../viewer";

const SILENCE =
  "Waiting for Python… If a cell is running, play goes on when it ends. " +
  "If the kernel has restarted, save the game from File, and run this cell again.";

export const troubleOf = (link: Link) => (link.silent ? SILENCE : link.error);

interface Props {
  viewer: Viewer;
  looked: number | null;
  quiet: boolean;
}

/** The Referee Cat holds up one thing: a problem, a square that was tapped, or the news. */
export function Sign({ viewer, looked, quiet }: Props) {
  const { board, scene, link, frame } = viewer;
  const trouble = quiet ? null : (troubleOf(link) ?? frame.problem);
  const comfort = viewer.young ? comfortOf(viewer) : "";
  const mood = looked !== null ? "calm" : trouble ? "sorry" : comfort ? "calm" : scene.mood;
  useNarration(viewer, `${scene.sign} ${comfort}`);
  return (
    <div class="mj-referee">
      <Piece board={board} name={mood === "calm" ? "cat" : `cat-${mood}`} alt="The Referee Cat" />
      {looked !== null ? (
        <About viewer={viewer} number={looked} />
      ) : trouble ? (
        <p class="mj-sign mj-trouble" role="alert" key="trouble">
          <span>{trouble}</span>
        </p>
      ) : link.notice ? (
        <p class="mj-sign mj-notice" key="notice">
          <span>{link.notice}</span>
        </p>
      ) : (
        <p class="mj-sign" data-long={scene.sign.length + comfort.length > 85}>
          <span>
            {scene.sign}
            {comfort && <b class="mj-comfort">{comfort}</b>}
          </span>
        </p>
      )}
    </div>
  );
}

function comfortOf({ board, scene, frame, watching }: Viewer): string {
  if (frame.result && !watching) return "Well played, everyone!";
  return scene.mood === "sorry"
    ? (board.comforts[scene.sign.length % board.comforts.length] ?? "")
    : "";
}

function useNarration({ voice, projector: { showing } }: Viewer, sign: string): void {
  useLayoutEffect(() => voice.say(sign), [voice, sign]);
  useLayoutEffect(() => {
    if (!showing) return;
    voice.chime(showing.beat.kind, showing.count);
    if (showing.count) voice.say(`${showing.count}`);
    if (showing.beat.kind === "pay") voice.say(showing.beat.sums[0]?.[1] ?? "");
  }, [voice, showing]);
}

function About({ viewer, number }: { viewer: Viewer; number: number }) {
  const { board, scene, asking } = viewer;
  const square = board.squares[number];
  if (!square) return null;
  const owner = board.players[scene.owners[number] ?? -1]?.name;
  const refusal = asking?.squares.find((each) => each.square === number)?.refusal;
  return (
    <div class="mj-sign mj-about" style={{ "--paint": square.paint ?? "transparent" }}>
      {square.picture && <img src={picture(board, square.picture)} alt="" />}
      <span>
        <b>{square.name}</b>{" "}
        <small>
          square {number}
          {owner && ` · ${owner} owns it`}
        </small>
        <br />
        {refusal ?? square.about}
      </span>
    </div>
  );
}
