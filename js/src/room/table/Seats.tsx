// The host's panel at a game: who has each seat, and who is watching.

import { useState } from "preact/hooks";
import { address } from "../../board/art";
import { Button, Explain } from "../../controls/Button";
import { Segments } from "../../controls/fields";
import { Menu } from "../../controls/Menu";
import { SPEEDS } from "../../game/Transport";
import type { Actor, Requests } from "../../host/requests";
import { Trouble } from "../../lab/Trouble";
import type { HostedSeat, SeatsActions, SeatsFrame, Sitter } from "../../protocol";

export function Seats(props: { frame: SeatsFrame; requests: Requests<SeatsActions> }) {
  const { frame, requests } = props;
  const { act, explain } = requests;
  const [isDismissed, setDismissed] = useState(false);
  const people = [...frame.watchers, ...frame.seats.flatMap(({ person }) => person ?? [])];
  return (
    <Explain.Provider value={explain}>
      <section class="mj mj-seating" aria-label="Seats" aria-busy={requests.busy}>
        <header>
          <h2>{frame.title}</h2>
          <p role="status">{frame.status}</p>
          {frame.lookingBack && <Button onPress={() => act("playOn")}>Play on from there</Button>}
          {frame.seats.some(({ bot, away }) => bot || away) && (
            <div class="mj-seating-speed">
              <span aria-hidden="true">Bots</span>
              <Segments
                label="The bots' speed"
                choices={SPEEDS}
                value={frame.speed}
                onChange={(speed) => act("speed", speed)}
              />
            </div>
          )}
        </header>
        <Trouble requests={requests} />
        {frame.problems.map((problem) => (
          <p key={problem} class="mj-seating-note" data-warns role="alert">
            {problem}
          </p>
        ))}
        {frame.kept && !isDismissed && (
          <p class="mj-seating-note">
            <span>{frame.kept}</span>
            <Button onPress={() => act("carryOn")}>Go back to that game</Button>
            <Button icon="close" label="Dismiss" onPress={() => setDismissed(true)} />
          </p>
        )}
        <ol>
          {frame.seats.map((each, seat) => (
            <Seat key={seat} {...{ each, seat, people, act }} />
          ))}
        </ol>
        {frame.watchers.length > 0 && (
          <div class="mj-seating-watchers">
            <h3>Watching</h3>
            <ul>
              {frame.watchers.map(({ id, name, here }) => (
                <li key={id} data-here={here}>
                  {here ? name : `${name} (not connected)`}
                </li>
              ))}
            </ul>
          </div>
        )}
      </section>
    </Explain.Provider>
  );
}

interface SeatProps {
  each: HostedSeat;
  seat: number;
  people: Sitter[];
  act: Actor<SeatsActions>;
}

function Seat({ each, seat, people, act }: SeatProps) {
  const { name, pawn, bot, away, person, due, out } = each;
  const items = people
    .filter(({ id }) => id !== person?.id)
    .map(({ id, name }): [string, () => void] => [
      `Give it to ${name}`,
      () => act("giveSeat", { seat, person: id }),
    ]);
  if (person) items.unshift(["Free this seat", () => act("freeSeat", seat)]);
  return (
    <li data-due={due} data-out={out} aria-current={due || undefined}>
      <img src={address(pawn)} alt="" />
      <h3>{name}</h3>
      <p data-here={person?.here}>{playedBy(each)}</p>
      {!bot && (
        <div>
          <Button pressed={away} onPress={() => act("standIn", { seat, bot: !away })}>
            Bot plays<span class="mj-unseen"> for {name}</span>
          </Button>
          {items.length > 0 && (
            <Menu label={`Change who plays ${name}`} face="Change" items={items} />
          )}
        </div>
      )}
    </li>
  );
}

function playedBy({ bot, away, person }: HostedSeat): string {
  if (bot) return `${bot} bot`;
  if (!person) return away ? "Free. A bot plays it." : "Free. Play it on your board.";
  return person.here ? `${person.name} is connected.` : `${person.name} is not connected.`;
}
