// The page that a pupil or a player joins on.

import { render } from "preact";
import { Button } from "../../controls/Button";
import type { Door } from "../../protocol";
import { Card } from "../page/Card";
import { IN_DOUBT, showLost } from "../page/lost";
import { Joining } from "./Joining";
import { LessonRoom } from "./LessonRoom";
import { Session } from "./session";
import { SeatMenu, TableRoom } from "./TableRoom";

const LEAVING =
  "Give this device to someone else? Your work is kept, and the teacher can let you back in.";

const page = document.getElementById("page") as HTMLElement;
const session = new Session(() => {
  const { door, isLost } = session.connection;
  document.title = door?.title || "Join";
  render(door?.state === "in" ? <Inside door={door} /> : <Joining session={session} />, page);
  showLost(page, isLost && door?.state === "in");
});

function Inside({ door }: { door: Door }) {
  const { views, generation, isLost, isSlow, isInDoubt } = session.connection;
  const Activity = door.kind === "table" ? TableRoom : LessonRoom;
  const warning = isLost ? null : (door.problem ?? (isInDoubt ? IN_DOUBT : null));
  return (
    <>
      <header class="mj mj-site-bar">
        <h1 class="mj-lesson-title">{door.title}</h1>
        <p role="status" data-warns={Boolean(warning)}>
          {warning ?? (isSlow && "Working on it…")}
        </p>
        {door.kind === "table" && <SeatMenu key={generation} views={views} />}
        <Button class="mj-lesson-leave" onPress={() => confirm(LEAVING) && session.leave()}>
          <span>
            Not <bdi>{door.name}</bdi>?
          </span>
        </Button>
      </header>
      {door.kind ? (
        <Activity key={generation} views={views} />
      ) : (
        <Card title="You are in. Wait for the teacher to begin." isBusy />
      )}
    </>
  );
}

function start(): void {
  const linked = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // or a reload would undo a typed code
  session.start(linked);
}

addEventListener("hashchange", start);
start();
