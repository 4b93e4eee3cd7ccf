import { useEffect, useMemo } from "preact/hooks";

const PAUSE = 300; // milliseconds
const NOW = "monojr-end-pauses"; // an event, since a lab and a quiz are different bundles
const LEAVING = ["beforeunload", "visibilitychange", NOW];

/** Sends all that is being typed on the page, ahead of whatever is sent next. */
export function endPauses(): void {
  dispatchEvent(new Event(NOW));
}

/** Does something at the next pause in typing, or at once if the page is about to go. */
export function usePause() {
  const pause = useMemo(() => new Pause(), []);
  useEffect(() => {
    for (const name of LEAVING) addEventListener(name, pause.end);
    return () => {
      pause.cancel(); // or it could land in the next pupil's work
      for (const name of LEAVING) removeEventListener(name, pause.end);
    };
  }, []);
  return pause;
}

class Pause {
  private task: (() => void) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  schedule(task: () => void): void {
    this.cancel();
    this.task = task;
    this.timer = setTimeout(this.end, PAUSE);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.task = null;
  }

  readonly end = (): void => {
    const { task } = this;
    this.cancel();
    task?.();
  };
}
