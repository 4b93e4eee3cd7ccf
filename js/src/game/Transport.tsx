import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { NO_PRINTING } from "../host/sandbox";
import { EarlierGames } from "../new-game/EarlierGames";
import type { Speed } from "../protocol";
import { FileMenu } from "../replay/FileMenu";
import { Switches } from "../young/Switches";
import type { Viewer } from "./viewer";

export const SPEEDS: Record<Speed, string> = {
  slow: "Slow",
  normal: "Normal",
  fast: "Fast",
  instant: "Instant",
};

interface Props {
  viewer: Viewer;
  root: RefObject<HTMLElement | null>;
  onNewGame: () => void;
  onSetUp: () => void;
}

export function Transport({ viewer, root, onNewGame, onSetUp }: Props) {
  const { source, young } = viewer;
  return (
    <div class="mj-transport" inert={viewer.editors.draft !== null}>
      {!young && <StepButtons viewer={viewer} />}
      <div class="mj-tools">
        {young && <Switches viewer={viewer} />}
        <select
          hidden={young}
          aria-label="Animation speed"
          title="Animation speed"
          value={source.get("speed")}
          onChange={(event) => source.set("speed", event.currentTarget.value as Speed)}
        >
          {Object.entries(SPEEDS).map(([speed, label]) => (
            <option key={speed} value={speed}>
              {label}
            </option>
          ))}
        </select>
        {source.live && viewer.board.features.youngPlayer && !viewer.frame.simulated && (
          <Button pressed={young} onPress={() => source.set("young", !young)}>
            Young player
          </Button>
        )}
        {viewer.can("file") && <FileMenu viewer={viewer} onSetUp={onSetUp} />}
        {viewer.can("new") ? (
          <Button onPress={onNewGame}>New game</Button>
        ) : (
          viewer.can("earlier") && <EarlierGames viewer={viewer} short />
        )}
        {!source.live && (
          <Button
            whyNot={viewer.replayer.whyHidden("all")}
            onPress={() => (NO_PRINTING ? viewer.say(NO_PRINTING) : print())}
          >
            Print
          </Button>
        )}
        <FullScreen root={root} />
      </div>
    </div>
  );
}

function StepButtons({ viewer }: { viewer: Viewer }) {
  const { frame, replayer } = viewer;
  const { depth, limit } = replayer;
  const end = replayer.asks ? "Answer the question first." : "This is the latest move.";
  const back = { repeats: true, whyNot: depth === 0 && "This is the start of the game." };
  const on = { repeats: true, whyNot: depth >= limit && end };
  return (
    <div class="mj-steps">
      <Button icon="first" label="To the start" {...back} onPress={() => replayer.seek(0)} />
      <Button
        icon="turnBack"
        label="Back one turn"
        {...back}
        onPress={() => replayer.jump("turn", -1)}
      />
      <Button
        icon="back"
        label="Back one move"
        {...back}
        onPress={() => replayer.seek(depth - 1)}
      />
      <PlayOrPause viewer={viewer} whyNot={on.whyNot} />
      <Button
        icon="forward"
        label="Forward one move"
        {...on}
        onPress={() => replayer.seek(depth + 1)}
      />
      <Button
        icon="turnOn"
        label="Forward one turn"
        {...on}
        onPress={() => replayer.jump("turn", 1)}
      />
      <Button icon="last" label="To the latest move" {...on} onPress={() => replayer.seek(limit)} />
      <span class="mj-scrub">
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={frame.length}
          value={depth}
          onInput={(event) => replayer.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="mj-count">
          {depth} / {frame.length}
        </span>
      </span>
    </div>
  );
}

/** It runs whatever moves by itself: the replay, or at the latest move the bots. */
function PlayOrPause({ viewer, whyNot }: { viewer: Viewer; whyNot: string | false }) {
  const { board, frame, paused, replayer, source } = viewer;
  const bots =
    source.live && !frame.hosted && !frame.result && board.players.some((player) => player.bot);
  if (bots && frame.depth === frame.length) {
    return (
      <Button
        icon={paused ? "play" : "pause"}
        label={paused ? "Let the bots play" : "Pause the bots"}
        onPress={() => viewer.pause(!paused)}
      />
    );
  }
  const { autoplays } = replayer;
  return (
    <Button
      icon={autoplays ? "pause" : "play"}
      label={autoplays ? "Pause the replay" : "Replay from here"}
      whyNot={!autoplays && whyNot}
      onPress={() => replayer.autoplay(!autoplays)}
    />
  );
}

export function FullScreen({ root }: Pick<Props, "root">) {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const notice = () => setFull(root.current?.matches(":fullscreen") ?? false);
    document.addEventListener("fullscreenchange", notice);
    return () => document.removeEventListener("fullscreenchange", notice);
  }, [root]);
  return (
    <Button
      icon={full ? "shrink" : "expand"}
      label={full ? "Leave full screen" : "Full screen"}
      whyNot={!document.fullscreenEnabled && "This page does not allow full screen."}
      onPress={() => (full ? document.exitFullscreen() : root.current?.requestFullscreen())}
    />
  );
}
