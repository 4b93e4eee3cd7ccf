import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import type { Speed } from "./protocol";
import { PACES, type Viewer } from "./viewer";

interface Props {
  viewer: Viewer;
  root: RefObject<HTMLElement | null>;
  onNewGame: () => void;
}

export function Transport({ viewer, root, onNewGame }: Props) {
  const { board, frame, link, source, paused } = viewer;
  const depth = link.heading ?? frame.depth;
  const atStart = depth === 0 && "This is the start of the game.";
  const atEnd = depth === frame.length && "This is the latest move.";
  const step = (to: number) => ({ repeats: true, onPress: () => link.seek(to) });
  return (
    <div class="mj-transport">
      <div class="mj-steps">
        <Button icon="first" label="To the start" whyNot={atStart} {...step(0)} />
        <Button icon="back" label="Back one move" whyNot={atStart} {...step(depth - 1)} />
        <Button icon="forward" label="Forward one move" whyNot={atEnd} {...step(depth + 1)} />
        <Button icon="last" label="To the latest move" whyNot={atEnd} {...step(frame.length)} />
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={frame.length}
          value={depth}
          onInput={(event) => link.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="mj-count">
          {depth} / {frame.length}
        </span>
      </div>
      <div class="mj-tools">
        {board.players.some((player) => player.bot) && (
          <Button
            icon={paused ? "play" : "pause"}
            label={paused ? "Let the bots play" : "Pause the bots"}
            onPress={() => viewer.pause(!paused)}
          />
        )}
        <select
          aria-label="Animation speed"
          title="Animation speed"
          value={source.get("speed")}
          onChange={(event) => source.set("speed", event.currentTarget.value as Speed)}
        >
          {Object.keys(PACES).map((speed) => (
            <option key={speed} value={speed}>
              {speed.replace(/./, (initial) => initial.toUpperCase())}
            </option>
          ))}
        </select>
        <Button onPress={onNewGame}>New game</Button>
        <FullScreen root={root} />
      </div>
    </div>
  );
}

function FullScreen({ root }: Pick<Props, "root">) {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const notice = () => setFull(document.fullscreenElement === root.current);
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
