import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { several } from "../controls/words";
import type { ClassFrame } from "../protocol";
import type { Act } from "./act";

/** Whatever is not on show, and why. */
export function Notes({ frame, act }: { frame: ClassFrame; act: Act }) {
  const { lessons, lesson, added, notes, problems, unread, leftOut } = frame;
  // They stay for the whole year, and must not take a chart's room.
  const removed = (frame.shown.tab === "grid" && frame.live?.removed) || [];
  const bringBack = ([pupil, name]: [string, string]) => (
    <Button key={pupil} onPress={() => act("leaveOut", { pupil, out: false })}>
      Bring back <bdi>{name}</bdi>
    </Button>
  );
  return (
    <div class="mj-class-notes" role="status">
      {added && <p>{added}</p>}
      {lessons.length > 1 && (
        <div class="mj-class-note">
          <Choice
            label="More than one lesson was handed in. On show:"
            choices={lessons.map((label, n) => [`${n}`, label])}
            value={`${lesson}`}
            onChange={(n) => act("lesson", Number(n))}
          />
        </div>
      )}
      {notes.map((note) => (
        <p key={note} class="mj-class-note">
          {note}
        </p>
      ))}
      {problems.length > 0 && (
        // Each new file that could not be read opens it again.
        <details key={unread} class="mj-class-note" open={unread > 0 && !frame.hidden}>
          <summary>{several(problems.length, "thing")} to check</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ol tabIndex={0}>
            {[...new Set(problems)].map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ol>
          {unread > 0 && <Button onPress={() => act("dismiss")}>Dismiss the unread files</Button>}
        </details>
      )}
      {leftOut.length > 0 && (
        <div class="mj-class-note mj-class-row">
          Left out of the marks and charts:
          {leftOut.map(bringBack)}
        </div>
      )}
      {removed.length > 0 && (
        // It is folded, since the name may be why she was removed.
        <details class="mj-class-note">
          <summary>{several(removed.length, "pupil")} removed</summary>
          <div class="mj-class-row">{removed.map(bringBack)}</div>
        </details>
      )}
    </div>
  );
}
