import { useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/fields";
import type { HostFrame, Invitation } from "../../protocol";
import type { Props } from "./act";

export function JoiningPanel({ frame, act, teacherLink }: Props & { teacherLink?: string }) {
  const { reach, invitation } = frame;
  const footer = useRef<HTMLElement>(null);
  if (reach === "nobody") {
    return (
      <footer>
        <p>Everyone's work is kept, and so is the code.</p>
        <Button class="mj-start" onPress={() => act("openRoom", false)}>
          Start it again
        </Button>
      </footer>
    );
  }
  const isOpen = reach === "network";
  const openOrClose = async () => {
    await act("openRoom", !isOpen);
    // In a notebook, the code would be below the window.
    requestAnimationFrame(() => footer.current?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <>
      {invitation && <Invited invitation={invitation} code={frame.code} />}
      {!isOpen && <Closed frame={frame} />}
      {frame.network === null && !frame.proxied && (
        <p class="mj-door-note">
          <b>This computer does not seem to be on Wi-Fi or a cable.</b> Connect it to the same
          network as the other devices, or put them all on a phone's hotspot.
        </p>
      )}
      <footer ref={footer}>
        <Button class={isOpen || frame.proxied ? "" : "mj-start"} onPress={openOrClose}>
          {isOpen ? "Close to the room" : "Open to the room"}
        </Button>
        <Networks frame={frame} act={act} />
        <a href={frame.link} target="_blank" rel="noreferrer">
          {frame.activity?.kind === "table" ? "Join from this computer" : "Try it as a pupil"}
        </a>
        {teacherLink && (
          <a href={teacherLink} target="_blank" rel="noreferrer">
            Show in its own tab
          </a>
        )}
        {isOpen && (
          <details>
            <summary>Who can see what?</summary>
            <Meaning proxied={frame.proxied} />
          </details>
        )}
      </footer>
    </>
  );
}

function Invited({ invitation: { address, qr }, code }: { invitation: Invitation; code: string }) {
  return (
    <div class="mj-door-invitation">
      <svg viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label="A QR code to join with">
        <rect width={qr.size} height={qr.size} fill="#fff" />
        <path d={qr.path} fill="#000" />
      </svg>
      <div>
        <p>Scan the square, or type this address</p>
        <strong style={{ "--letters": address.length }}>{address}</strong>
        <p>The code</p>
        <strong class="mj-door-code">{code}</strong>
      </div>
    </div>
  );
}

function Closed({ frame }: { frame: HostFrame }) {
  return (
    <div class="mj-door-closed">
      {frame.returning && <Returning moved={frame.moved} />}
      {frame.proxied && (
        <p>
          A proxy on this computer can already let people in. Open it only if your proxy is on
          another computer.
        </p>
      )}
      <h3>When you open it to the room</h3>
      <Meaning proxied={frame.proxied} />
    </div>
  );
}

function Returning({ moved }: { moved: boolean }) {
  return moved ? (
    <p class="mj-door-note">
      <b>Everyone's work is here, but the address has changed.</b> Once you open it, they must join
      again, and you must let their devices in.
    </p>
  ) : (
    <p class="mj-door-note">
      <b>Everyone will carry on where they were, once you open it.</b> The code is the same.
    </p>
  );
}

function Meaning({ proxied }: { proxied: boolean }) {
  return (
    <ul>
      <li>
        <b>Anyone on this network who has the code can join,</b> until you lock the door.
      </li>
      <li>
        <b>They see the lesson or the game, and their own work.</b> They cannot see this screen, the
        answers, anyone else's work, your notebook or your files.
      </li>
      <li>
        <b>{proxied ? "Only HTTPS to your proxy is encrypted." : "It is not encrypted."}</b> Someone
        who listens in on this network could read names and answers, or act as someone who has
        joined.
      </li>
    </ul>
  );
}

function Networks({ frame: { networks, network, proxied }, act }: Props) {
  const choices: [string, string][] = network ? networks : [["", "Choose one"], ...networks];
  if (proxied || choices.length < 2) return null;
  return (
    <Choice
      label="Network"
      choices={choices}
      value={network ?? ""}
      onChange={(address) => act("chooseNetwork", address)}
    />
  );
}
