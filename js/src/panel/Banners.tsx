import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Fix } from "../protocol";
import { Unsent } from "../replay/Unsent";

/** What is out of the ordinary about the game on show. */
export function Banners({ viewer }: { viewer: Viewer }) {
  const { frame, connection, drafts } = viewer;
  const fix = (value: Fix) => () => connection.act({ action: "fix", value });
  return (
    <>
      {frame.simulated && (
        <p class="mj-banner" role="status">
          Bots played this simulated game. Ours is as we left it.
          <Button onPress={() => connection.act({ action: "ours" })}>Back to ours</Button>
        </p>
      )}
      {frame.correcting && (
        <p class="mj-banner mj-correcting" role="status">
          <span>{frame.correcting.text}</span>
          {frame.correcting.adding ? (
            <Button onPress={fix("carry on")}>Carry on</Button>
          ) : (
            <Button onPress={fix("stop")}>Leave them out</Button>
          )}
          <Button onPress={fix("cancel")}>Cancel the fix</Button>
        </p>
      )}
      {viewer.can("annotate") &&
        drafts.unsent.map((draft, n) => <Unsent key={n} {...{ viewer, draft }} />)}
      {frame.warning && (
        <p class="mj-banner" role="alert">
          {frame.warning}
        </p>
      )}
    </>
  );
}
