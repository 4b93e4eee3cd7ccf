import { useEffect } from "preact/hooks";
import { Menu } from "../controls/Menu";
import { useRedraw } from "../controls/redraw";
import type { Viewer } from "../game/viewer";

const MINUTES = [5, 15, 30, 45, 60, 90];

function useCountdown(ends: number | null, viewer: Viewer): string {
  const redraw = useRedraw();
  useEffect(() => {
    if (ends === null) return;
    const timer = setInterval(() => {
      redraw();
      viewer.checkClock();
    }, 500);
    return () => clearInterval(timer);
  }, [viewer, ends]);
  const seconds = Math.max(0, Math.ceil(((ends ?? 0) - Date.now()) / 1000));
  const left = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return seconds ? left : "Last round";
}

/** For a device, which cannot set it. */
export function TimeLeft({ viewer, left }: { viewer: Viewer; left: number }) {
  return (
    <b class="mj-time-left" role="timer" aria-label="Time left">
      {useCountdown(viewer.heardAt + left, viewer)}
    </b>
  );
}

export function Clock({ viewer }: { viewer: Viewer }) {
  const { connection, frame } = viewer;
  const { clock } = frame;
  const face = useCountdown(clock, viewer);
  const resumes =
    frame.clockWaits && !frame.hosted && frame.depth === frame.length && !frame.result;
  useEffect(() => {
    if (resumes) connection.tell({ action: "resumeClock", value: Date.now() });
  }, [connection, resumes, frame.game]);
  const set = (minutes: number) => () =>
    connection.tell({ action: "clock", value: { minutes, now: Date.now() } });
  return (
    <div class="mj-clock">
      <Menu
        label="Clock"
        face={clock === null ? "Clock" : face}
        items={[
          ...MINUTES.map((minutes): [string, () => void] => [`${minutes} min`, set(minutes)]),
          ["No clock", set(0)],
          ["End now", () => connection.act({ action: "end" })],
        ]}
      />
    </div>
  );
}
