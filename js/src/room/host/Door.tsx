import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Explain } from "../../controls/Button";
import { useFullScreen } from "../../controls/fullScreen";
import { FullScreen } from "../../game/Transport";
import type { Requests } from "../../host/requests";
import { Trouble } from "../../lab/Trouble";
import type { HostActions, HostFrame } from "../../protocol";
import { JoiningPanel } from "./JoiningPanel";
import { NewDevices } from "./NewDevices";
import { People } from "./People";

interface Props {
  frame: HostFrame;
  requests: Requests<HostActions>;
  teacherLink?: string;
}

/** The room's own part of the teacher's screen. */
export function Door({ frame, requests, teacherLink }: Props) {
  const { act, explain } = requests;
  const { reach, invitation, locked, attendance, warnings } = frame;
  const root = useRef<HTMLElement>(null);
  const [listing, setListing] = useState(false);
  // Her own choice holds until the room is opened or closed.
  const [chosen, choose] = useState<{ reach: string; folded: boolean } | null>(null);
  const done = !!invitation && attendance === "settled";
  const full = useFullScreen(root)?.matches(".mj-door");
  const folded = !full && (chosen?.reach === reach ? chosen.folded : done);
  useKeptFocus(root);

  return (
    <Explain.Provider value={explain}>
      <section class="mj mj-door" aria-label="The room" ref={root} tabIndex={-1}>
        <header>
          <p role="status" data-open={!!invitation && !locked}>
            <Status frame={frame} folded={folded} />
          </p>
          {reach !== "nobody" && (
            <>
              <Button pressed={listing} onPress={() => setListing(!listing)}>
                {frame.here} here
              </Button>
              <Button pressed={locked} onPress={() => act("lock", !locked)}>
                Lock the door
              </Button>
            </>
          )}
          {!full && (
            <Button onPress={() => choose({ reach, folded: !folded })}>
              {folded ? "How to join" : "Fold away"}
            </Button>
          )}
          {(full || (invitation && !folded)) && <FullScreen root={root} />}
        </header>
        <Trouble requests={requests} />
        <div class="mj-door-notes" aria-live="polite">
          {warnings.map((warning) => (
            <p key={warning} class="mj-door-note" data-grave>
              {warning}
            </p>
          ))}
          {invitation && attendance === "unreached" && (
            <p class="mj-door-note">
              <b>No other device has reached this computer yet.</b> If this computer has asked
              whether Python may accept connections, allow it. Many school and public networks keep
              devices apart. If yours does, put everyone on a phone's hotspot.
              {frame.activity?.kind === "lesson" &&
                " Or let pupils work on their own copies, and press Hand in."}
            </p>
          )}
          <NewDevices frame={frame} act={act} />
        </div>
        {listing && reach !== "nobody" && <People frame={frame} act={act} />}
        {!folded && <JoiningPanel {...{ frame, act, teacherLink }} />}
      </section>
    </Explain.Provider>
  );
}

function Status({ frame, folded }: { frame: HostFrame; folded: boolean }) {
  const { reach, invitation, code } = frame;
  if (reach === "nobody") return <b>This room has stopped.</b>;
  if (frame.locked) return <b>The door is locked, so nobody new can join.</b>;
  if (!invitation) {
    const alone = reach === "computer";
    return <b>{alone ? "Only this computer can reach it." : "There is no network to join on."}</b>;
  }
  if (!folded)
    return <b>{frame.proxied ? "People join through your proxy." : "The room is open."}</b>;
  return (
    <span>
      Join at <b>{invitation.address}</b> with the code <b class="mj-door-code">{code}</b>
    </span>
  );
}

export function Lost() {
  return (
    <section class="mj">
      <p class="mj-door-note" data-grave role="alert">
        <b>Python is not answering, so this screen is out of date.</b> If the notebook was
        restarted, choose Run All Cells from the Run menu, and open the room again. Everyone then
        carries on where they were, with the same code.
      </p>
    </section>
  );
}

/** When the focused control goes away, the next key must not go to the notebook. */
function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  const before = root.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (before && !before.isConnected) root.current?.focus({ preventScroll: true });
  });
}
