import { Button, Explain } from "../controls/Button";
import { Confirm } from "../controls/Confirm";
import { Menu } from "../controls/Menu";
import type { Requests } from "../host/requests";
import type { ClassesActions, ClassesUpdate } from "../protocol";
import { when } from "../saving/when";

interface Props extends ClassesUpdate {
  requests: Requests<ClassesActions>;
}

/** The classes that this browser keeps. Only deleting loses one, so that asks first. */
export function Classes({ empty, others, requests: { act, explain, trouble } }: Props) {
  if (empty && !others.length) return null;
  const choices: [string, () => void][] = [];
  if (!empty) choices.push(["This class", () => act("delete")]);
  if (others.length) choices.push(["Every class", () => act("deleteAll")]);
  return (
    <Explain.Provider value={explain}>
      <span class="mj-keeping mj-classes">
        <Confirm
          label="Delete…"
          question="Delete from this device, for good?"
          choices={choices}
          cancel="Keep the work"
          status={trouble?.error}
        >
          {others.length > 0 && (
            <Menu
              label="Earlier classes"
              items={others.map(({ id, summary, time }) => [
                `${summary} · ${when(time)}`,
                () => act("reopen", id),
              ])}
            />
          )}
          {!empty && <Button onPress={() => act("start")}>Start another class</Button>}
        </Confirm>
      </span>
    </Explain.Provider>
  );
}
