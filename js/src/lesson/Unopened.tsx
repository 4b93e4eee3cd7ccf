import { download } from "../blocks/download";
import { Button } from "../controls/Button";
import type { Actor } from "../host/requests";
import type { FileAnswer, LessonActions } from "../protocol";

/** With no `act`, the work is on the teacher's computer. */
export function Unopened({ act }: { act: Actor<LessonActions> | null }) {
  const save = async (act: Actor<LessonActions>) => {
    const { answer = [] } = await act("unopened");
    for (const { name, text } of answer as FileAnswer[]) download(name, text);
  };
  return (
    <div class="mj mj-lesson-part">
      <div class="mj-cautions" role="status">
        <p>
          <span>
            Some of your earlier work does not fit this lesson as it is now, so that part starts
            afresh. The work has been kept. Tell your teacher.
          </span>
          {act && <Button onPress={() => save(act)}>Save a copy of it</Button>}
        </p>
      </div>
    </div>
  );
}
