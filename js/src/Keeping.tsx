import { Button } from "./Button";
import { Menu } from "./Menu";
import type { Keeping, LabActions } from "./protocol";
import type { Actor } from "./requests";

interface Props {
  keeping: Keeping;
  act: Actor<Pick<LabActions, "bringBack" | "keepThis">>;
}

const when = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Undoes a fresh start. Whatever has been done since is set aside in its turn. */
export function BringBack({ keeping: { earlier, undo }, act }: Props) {
  return (
    <>
      {earlier.length > (undo ? 1 : 0) && (
        <span class="mj-earlier">
          <Menu
            label="Earlier work"
            items={earlier.map(({ id, summary, time }, n) => [
              `${n + 1}. ${summary} · ${when(time)}`,
              () => act("bringBack", id),
            ])}
          />
        </span>
      )}
      {undo && (
        <Button icon="undo" label="Undo Start afresh" onPress={() => act("bringBack", undo)}>
          Undo
        </Button>
      )}
    </>
  );
}

/** That the work is not safe, or is not the only copy. */
export function Cautions({ keeping: { caution, other }, act }: Props) {
  if (!(caution || other)) return null;
  return (
    <div class="mj-cautions" role="status">
      {caution && <p>{caution}</p>}
      {other && (
        <p>
          <span>{other.said}</span>
          <Button onPress={() => act("bringBack", other.id)}>{other.button}</Button>
          <Button onPress={() => act("keepThis")}>Keep this one</Button>
        </p>
      )}
    </div>
  );
}
