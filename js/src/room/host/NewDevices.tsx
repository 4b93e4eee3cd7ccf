import { Button } from "../../controls/Button";
import { Confirm } from "../../controls/Confirm";
import type { NewDevice } from "../../protocol";
import type { Props } from "./act";

const HIDDEN = "Show the names first, so that you can see whose work this device would get.";

/** Devices that ask to carry on with someone's work. */
export function NewDevices({ frame: { requests }, act }: Props) {
  if (!requests.length) return null;
  const plain = requests.filter((each) => each.plain && each.name).map((each) => each.id);
  return (
    <div class="mj-door-note mj-door-requests">
      <p>
        Let a device in only if its owner shows you the same number. It gets that person's work.
      </p>
      <ol>
        {requests.map((request) => (
          <li key={request.id}>
            <Asking request={request} />
            <Button
              whyNot={request.name === null && HIDDEN}
              onPress={() => act("admit", request.id)}
            >
              Let in
            </Button>
            <Button onPress={() => act("refuse", request.id)}>Refuse</Button>
          </li>
        ))}
      </ol>
      {plain.length > 1 && (
        <div>
          <Confirm
            label={
              plain.length < requests.length ? "Let in all but those marked" : "Let them all in"
            }
            question="Each device gets the work of the name that was typed on it."
            choices={[[`Let in these ${plain.length}`, () => act("admitAll", plain)]]}
            cancel="Not yet"
          />
        </div>
      )}
    </div>
  );
}

function Asking({ request: { name, number, here, plain } }: { request: NewDevice }) {
  const who = <bdi>{name ?? "Someone"}</bdi>;
  return (
    <p>
      <b>{who}</b> on a new device shows <strong>{number}</strong>
      {here && <small>Careful: this person is connected on another device right now.</small>}
      {!here && !plain && <small>Careful: another device is asking for the same work.</small>}
    </p>
  );
}
