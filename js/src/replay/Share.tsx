import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Copied } from "../controls/Copied";
import type { Viewer } from "../game/viewer";
import type { ShareAnswer } from "../protocol";

interface Props {
  viewer: Viewer;
  address: string;
  onClose: () => void;
}

/** The link is made first, since Safari lets a page copy only as it is pressed. Bots wait. */
export function Share({ viewer, address, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [answer, setAnswer] = useState<ShareAnswer>();
  const [made, setMade] = useState<{ text: string }>();
  useLayoutEffect(() => viewer.editors.hold(), [viewer]);
  useLayoutEffect(() => {
    return viewer.connection.ask("share", null, setAnswer);
  }, [viewer]);
  useLayoutEffect(() => answer && dialog.current?.showModal(), [answer]);
  const close = () => dialog.current?.close();
  const save = () => {
    close();
    viewer.files.saveRecord(viewer.drafts.ours);
  };
  return (
    <dialog
      ref={dialog}
      class="mj-share"
      aria-label="Share this game"
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()} // the arrows would step through the game
    >
      <h2>Share this game</h2>
      <p>
        {answer?.refusal ??
          "The link opens a copy of the game at this move. The players’ names and all the notes are in it."}
      </p>
      <div>
        {answer?.refusal ? (
          <Button class="mj-start" onPress={save}>
            Save this game
          </Button>
        ) : (
          <Button
            class="mj-start"
            onPress={() => setMade({ text: `${address}#${answer?.parameters}` })}
          >
            Copy the link
          </Button>
        )}
        <Button onPress={close}>Close</Button>
        {made && <Copied made={made} />}
      </div>
    </dialog>
  );
}
