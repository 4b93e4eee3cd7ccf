import { Button } from "../controls/Button";
import type { Requests } from "../host/requests";
import { STILL_WAITING } from "../host/trouble";

export function Trouble<Actions>({ requests }: { requests: Requests<Actions> }) {
  const { silent, trouble, explain } = requests;
  if (!(silent || trouble)) return null;
  return (
    <p class="mj-alarm" role="alert">
      <span>{silent ? STILL_WAITING : trouble?.error}</span>
      {!silent && <Button icon="close" label="Dismiss" onPress={() => explain(null)} />}
    </p>
  );
}
