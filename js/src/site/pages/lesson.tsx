import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Requests } from "../../host/requests";
import { Lesson } from "../../lesson/Lesson";
import type { LessonActions, LessonUpdate } from "../../protocol";
import { endPauses } from "../../saving/pause";
import { holdTextFor } from "../../saving/unsent";
import { Page } from "../Page";
import { HasCode, Lessons, type Listed } from "../pupils/Lessons";
import { type Pupil, Pupils, whenLeftAlone } from "../pupils/pupils";
import { Welcome } from "../pupils/Welcome";
import type { Python } from "../python";
import { link, startPage } from "../start";

const UNSAVED =
  "This browser is not keeping your work. If you have not handed it in, it is lost. Go on?";

const wanted = new URLSearchParams(link).get("name")?.trim() ?? "";
const name = wanted.toLowerCase().normalize();
const pupils = new Pupils(new URL(".", location.href).pathname, name);
const returning = pupils.stillHere();

// A browser may keep the page as it is, for Back to show at once.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  pupils.leave();
  document.body.hidden = true;
});

function LessonPage({ python }: { python: Python }) {
  const { lessons } = python.start as unknown as { lessons: Listed[] };
  const lesson = lessons.find((each) => each.name === name);
  const [pupil, setPupil] = useState(returning);
  if (!lesson) return <Plain children={<Lessons lessons={lessons} wanted={wanted} />} />;
  document.title = lesson.title;
  if (!lesson.page) return <Plain children={<HasCode lesson={lesson} />} />;
  if (pupil) return <Working python={python} pupil={pupil} title={lesson.title} />;
  return <Plain children={<Welcome title={lesson.title} pupils={pupils} onChoose={setPupil} />} />;
}

function Plain({ children }: { children: ComponentChildren }) {
  return (
    <>
      <header class="mj mj-site-bar">
        <a href="index.html">All lessons</a>
      </header>
      {children}
    </>
  );
}

function Working({ python, pupil, title }: { python: Python; pupil: Pupil; title: string }) {
  const view = python.views.get<LessonUpdate>("lesson");
  const [isLeaving, setLeaving] = useState(false);
  const called = view.state.frame?.pupil ?? pupil.name;
  useLayoutEffect(() => {
    holdTextFor(pupil.id);
    python.open(`${new URLSearchParams({ name, pupil: pupil.id, called })}`);
  }, []);
  // Python's news draws this, so the time is that of the last change.
  if (!(isLeaving || python.stopped) && !pupils.remember({ ...pupil, name: called }))
    python.saved = false;

  const leave = () => {
    if (!(python.saved || confirm(UNSAVED))) return;
    endPauses();
    pupils.leave();
    setLeaving(true);
  };
  useLayoutEffect(() => whenLeftAlone(() => python.ready && python.saved && leave()), []);
  useLayoutEffect(() => {
    if (!isLeaving) return;
    if (python.stopped) return location.reload();
    // A reply comes only once all that went before it has been stored.
    const requests = new Requests<LessonActions>(view.send, () => {});
    view.listen(() => {}, requests.hear);
    requests.act("go", view.state.frame.step).then(() => location.reload());
  }, [isLeaving, python.stopped]);
  if (isLeaving) return <Plain children={<Leaving />} />;

  const tools = (
    <>
      <h1 class="mj-lesson-title">{title}</h1>
      <Button class="mj-lesson-leave" onPress={leave}>
        <span>
          Not <bdi>{called}</bdi>?
        </span>
      </Button>
    </>
  );
  return (
    <Page python={python} tools={tools}>
      <Lesson views={python.views} handedIn={<Button onPress={leave}>Next pupil</Button>}>
        <a href={`worksheets/${name}.html`} target="_blank" rel="noreferrer">
          Print a worksheet
        </a>
      </Lesson>
    </Page>
  );
}

function Leaving() {
  return (
    <main class="mj mj-site-card" aria-busy="true">
      <div class="mj-site-die" />
      <div role="status">
        <h1>Putting the work away</h1>
      </div>
    </main>
  );
}

startPage((python) => <LessonPage python={python} />);
