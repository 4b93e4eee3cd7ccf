import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Choice, Rule } from "../controls/fields";
import type { Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import type { EditionOffer, Menu } from "../protocol";
import { Boxes } from "./Boxes";
import { CopyLink } from "./CopyLink";
import { type Draft, formOf } from "./draft";
import { EarlierGames } from "./EarlierGames";
import { Seats } from "./Seats";

const DICE: [string, string][] = [
  ["computer", "On the screen"],
  ["table", "Our own"],
];

interface Props {
  viewer: Viewer;
  menu: Menu;
  onClose: () => void;
}

export function NewGame({ viewer, menu, onClose }: Props) {
  const { board, connection, source } = viewer;
  const { editions, ...current } = menu;
  const offerOf = (key: string) => editions.find((each) => each.key === key) as EditionOffer;
  const [draft, setDraft] = useState<Draft>({
    ...current,
    options: {},
    opponent: offerOf(current.edition).opponent,
  });
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const offer = offerOf(draft.edition);
  const form = formOf(draft, offer);
  const trouble = troubleOf(connection);
  const cancel = () => {
    viewer.explain(null);
    onClose();
  };
  return (
    <div class="mj-shade">
      <form
        class="mj-form"
        aria-label="New game"
        onKeyDown={(event) => event.key === "Escape" && cancel()}
        onSubmit={(event) => {
          event.preventDefault();
          connection.act({ action: "new", value: form });
        }}
      >
        <header>New game</header>
        <Boxes
          editions={editions}
          chosen={form.edition}
          onChoose={(edition) => change({ edition: edition.key })}
        />
        <div>
          <Seats
            board={board}
            offer={offer}
            players={form.players}
            onChange={(players) => change({ players, opponent: offer.opponent })}
          />
          <Choice
            label="Dice and cards"
            choices={DICE}
            value={form.dice}
            onChange={(dice) => change({ dice })}
          />
          {source.address && (
            <CopyLink
              viewer={viewer}
              address={source.address}
              game={form}
              onSeeded={(seeded) => change({ seeded })}
            />
          )}
        </div>
        <fieldset class="mj-rules">
          <legend>House rules</legend>
          {offer.rules.map((rule) => (
            <Rule
              key={rule.name}
              rule={rule}
              value={form.options[rule.name] ?? null}
              onChange={(value) => change({ options: { ...draft.options, [rule.name]: value } })}
            />
          ))}
        </fieldset>
        <footer>
          {trouble && <p role="alert">{trouble}</p>}
          <EarlierGames viewer={viewer} />
          <span />
          <Button onPress={cancel}>Cancel</Button>
          <button type="submit" class="mj-button mj-start">
            Start
          </button>
        </footer>
      </form>
    </div>
  );
}
