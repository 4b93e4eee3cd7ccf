import { useEffect } from "preact/hooks";
import type { Viewer } from "../game/viewer";

const AGAIN = 2000; // well within the time after which Python takes the dialog to be closed

/** A server plays a hosted game's bots, so it must be told while a dialog is wanted. */
export function useHoldBots({ connection, wanted, frame }: Viewer): void {
  const holds = frame.hosted && wanted !== null;
  useEffect(() => {
    if (!holds) return;
    const say = (value: boolean) => connection.signal({ action: "dealing", value });
    const timer = setInterval(say, AGAIN, true);
    say(true);
    return () => {
      clearInterval(timer);
      say(false);
    };
  }, [connection, holds]);
}
