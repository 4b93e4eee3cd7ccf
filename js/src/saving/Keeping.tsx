import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import type { Actor } from "../host/requests";
import type { Keeping, LabActions } from "../protocol";
import { when } from "./when";

interface Props {
  keeping: Keeping;
  act: Actor<Pick<LabActions, "bringBack" | "keepThis">>;
}

/** Whatever has been done since is set aside in its turn. */
export function EarlierWork({ keeping: { earlier }, act }: Props) {
  if (!earlier.length) return null;
  return (
    <Menu
      label="Earlier work"
      items={earlier.map(({ id, summary, time }) => [
        `${summary} · ${when(time)}`,
        () => act("bringBack", id),
      ])}
    />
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
