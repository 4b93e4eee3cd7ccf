import { useState } from "preact/hooks";
import { Button, Explain } from "../controls/Button";
import { Menu } from "../controls/Menu";
import type { Requests } from "../host/requests";
import type { ClassesActions, ClassesUpdate } from "../protocol";
import { when } from "../saving/when";

interface Props extends ClassesUpdate {
  requests: Requests<ClassesActions>;
}

/** The classes that this browser keeps. Only deleting loses one, so that asks first. */
export function Classes({ empty, others, requests: { act, explain, trouble } }: Props) {
  const [asking, setAsking] = useState(false);
  const remove = (which: "delete" | "deleteAll") => {
    setAsking(false);
    act(which);
  };
  if (empty && !others.length) return null;
  return (
    <Explain.Provider value={explain}>
      <span class="mj-keeping mj-classes">
        <span role="status">{asking ? "Delete from this device, for good?" : trouble?.error}</span>
        {asking && !empty && <Button onPress={() => remove("delete")}>This class</Button>}
        {asking && others.length > 0 && (
          <Button onPress={() => remove("deleteAll")}>Every class</Button>
        )}
        {!asking && others.length > 0 && (
          <Menu
            label="Earlier classes"
            items={others.map(({ id, summary, time }) => [
              `${summary} · ${when(time)}`,
              () => act("reopen", id),
            ])}
          />
        )}
        {!asking && !empty && <Button onPress={() => act("start")}>Start another class</Button>}
        {/* The same button asks and cancels, so a held key deletes nothing. */}
        <Button key="ask" onPress={() => setAsking(!asking)}>
          {asking ? "Keep the work" : "Delete…"}
        </Button>
      </span>
    </Explain.Provider>
  );
}
