import { useEffect, useRef } from "preact/hooks";
import { Piece, picture } from "../board/art";
import type { Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import { comfortOf, useNarration } from "../young/narration";

// Past so many letters, the news is set smaller.
const LONG = 85;
const LONGEST = 110;

interface Props {
  viewer: Viewer;
  looked: number | null;
  quiet: boolean;
}

/** The Referee Cat holds up one thing: a problem, a square that was tapped, or the news. */
export function Sign({ viewer, looked, quiet }: Props) {
  const { board, scene, connection, frame } = viewer;
  const trouble = quiet ? null : (troubleOf(connection) ?? frame.problem);
  const comfort = viewer.young ? comfortOf(viewer) : "";
  const mood = looked !== null ? "calm" : trouble ? "sorry" : comfort ? "calm" : scene.mood;
  const { length } = scene.sign + comfort;
  useNarration(viewer, `${scene.sign} ${comfort}`);
  const root = useRef<HTMLDivElement>(null);
  const refusal = quiet ? null : connection.error;
  useEffect(() => {
    // On a phone, the button that was refused may be a screen below the Cat.
    if (refusal) root.current?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  return (
    <div class="mj-referee" ref={root}>
      <Piece board={board} name={mood === "calm" ? "cat" : `cat-${mood}`} alt="The Referee Cat" />
      {looked !== null ? (
        <About viewer={viewer} number={looked} />
      ) : trouble ? (
        <p class="mj-sign mj-trouble" role="alert" key="trouble">
          <span>{trouble}</span>
        </p>
      ) : connection.notice ? (
        <p class="mj-sign mj-notice" key="notice">
          <span>{connection.notice}</span>
        </p>
      ) : (
        <p class="mj-sign" data-long={length > LONG} data-longest={length > LONGEST}>
          <span>
            {scene.sign}
            {comfort && <b class="mj-comfort">{comfort}</b>}
          </span>
        </p>
      )}
    </div>
  );
}

function About({ viewer, number }: { viewer: Viewer; number: number }) {
  const { board, scene, asking } = viewer;
  const square = board.squares[number];
  if (!square) return null;
  const owner = board.players[scene.owners[number] ?? -1]?.name;
  const refusal = asking?.squares?.find((each) => each.square === number)?.refusal;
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
