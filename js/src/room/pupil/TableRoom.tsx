// A device at a hosted game: the choice of a seat, and then the board.

import { address } from "../../board/art";
import { Button, Explain } from "../../controls/Button";
import { Menu } from "../../controls/Menu";
import { SharedBoard } from "../../game/SharedBoard";
import { useRequests } from "../../host/useRequests";
import type { Views } from "../../host/views";
import type { SeatChoiceActions, SeatChoiceFrame } from "../../protocol";
import { Card } from "../page/Card";

export function TableRoom({ views }: { views: Views }) {
  const { frame, requests } = useSeats(views);
  if (!frame) return null;
  const { act, explain, trouble } = requests;
  if (!(frame.undecided && frame.seats.some(({ free }) => free))) {
    return <SharedBoard view={views.get("board")} />;
  }
  return (
    <Explain.Provider value={explain}>
      <Card title="Who are you playing as?">
        <div class="mj-seat-choices">
          {frame.seats.map(({ seat, name, pawn, free }) => (
            <Button
              key={seat}
              whyNot={!free && `Someone else is playing as ${name}.`}
              onPress={() => act("take", { seat, name })}
            >
              <img src={address(pawn)} alt="" />
              {name}
            </Button>
          ))}
        </div>
        <Button onPress={() => act("watch")}>Just watch</Button>
        <div role="alert">{trouble && <p class="mj-site-reason">{trouble.error}</p>}</div>
      </Card>
    </Explain.Provider>
  );
}

/** For the page's bar. */
export function SeatMenu({ views }: { views: Views }) {
  const { frame, requests } = useSeats(views);
  if (!frame || frame.undecided) return null;
  const { act, trouble } = requests;
  const items = frame.seats
    .filter(({ free }) => free)
    .map(({ seat, name }): [string, () => void] => [
      `Play as ${name}`,
      () => act("take", { seat, name }),
    ]);
  if (frame.yours !== null) items.push(["Just watch", () => act("watch")]);
  const label = frame.yours === null ? "Take a seat" : "Change seat";
  return (
    <div class="mj-seat-menu">
      <span role="status">{trouble?.error ?? (frame.away && "A bot is playing for you.")}</span>
      {!(frame.settled || frame.away) && items.length > 0 && <Menu label={label} items={items} />}
    </div>
  );
}

function useSeats(views: Views) {
  const view = views.get<{ frame: SeatChoiceFrame }>("seats");
  const requests = useRequests<SeatChoiceActions>(view, { forgetsTrouble: true });
  return { frame: view.state.frame as SeatChoiceFrame | undefined, requests };
}
