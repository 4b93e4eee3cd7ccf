// What every page has around its own part: the bar, and the cards for loading and for trouble.

import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import type { Python } from "./python";

const UNSAVED = "This browser is not keeping your work, so a reload would lose it.";

interface Props {
  python: Python;
  /** For the right of the bar. Like `children`, it is drawn only while Python is ready. */
  tools?: ComponentChildren;
  /** Shown until then, in place of the usual card. */
  loading?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ python, tools, loading, children }: Props) {
  const { ready, stopped, slow, saved, notice, risk } = python;
  const playing = ready && !stopped;
  return (
    <>
      <header class="mj mj-site-bar">
        <a href="index.html">All lessons</a>
        <p role="status" data-warns={!saved}>
          {playing && (!saved ? UNSAVED : slow ? "Working on it…" : (notice ?? risk))}
        </p>
        {playing && tools}
      </header>
      {playing ? (
        children
      ) : stopped ? (
        <Stopped name={python.start.name} {...stopped} />
      ) : (
        (loading ?? <Loading python={python} />)
      )}
    </>
  );
}

export function Loading({ python }: { python: Python }) {
  return (
    <Card busy>
      <Progress python={python} />
    </Card>
  );
}

export function Progress({ python: { start, progress } }: { python: Python }) {
  const percent = Math.round(progress * 100);
  return (
    <>
      <h1>Opening the {start.name}</h1>
      <div class="mj-site-progress" role="progressbar" aria-label="Loading" aria-valuenow={percent}>
        <div style={{ "--share": progress }} />
      </div>
      <p>{percent < 100 ? `Downloading: ${percent}%` : "Setting up the table…"}</p>
    </>
  );
}

function Stopped({ name, why, detail }: { name: string } & NonNullable<Python["stopped"]>) {
  if (why === "link") {
    return (
      <Card title="This link cannot be opened">
        <p class="mj-site-reason">{detail}</p>
        <p>Ask whoever gave it to you for another.</p>
        <a class="mj-button mj-start" href={location.pathname}>
          Open the usual {name}
        </a>
      </Card>
    );
  }
  const [title, advice, button] = {
    download: [`The ${name} could not be downloaded`, "Check the connection.", "Try again"],
    start: [
      `The ${name} could not start`,
      "If this happens again, update the browser, or tell whoever runs this site.",
      "Try again",
    ],
    crash: [`The ${name} has stopped`, "Reload to carry on from what was last saved.", "Reload"],
    elsewhere: [
      `This ${name} is open in another tab`,
      "It carries on there, with all that you did here.",
      "Bring it back here",
    ],
    changed: [
      "A game was deleted or brought back",
      "That was done in My games, in another tab. All your other games are as you left them.",
      "Carry on",
    ],
  }[why] as [string, string, string];
  return (
    <Card title={title}>
      <p>{advice}</p>
      <Button class="mj-start" onPress={() => location.reload()}>
        {button}
      </Button>
      {detail && (
        <details>
          <summary>For whoever runs this site</summary>
          <pre>{detail}</pre>
        </details>
      )}
    </Card>
  );
}

function Card(props: { title?: string; busy?: boolean; children: ComponentChildren }) {
  return (
    <main class="mj mj-site-card" aria-busy={props.busy}>
      <div class="mj-site-die" />
      <div role={props.busy ? undefined : "alert"}>
        {props.title && <h1>{props.title}</h1>}
        {props.children}
      </div>
    </main>
  );
}
