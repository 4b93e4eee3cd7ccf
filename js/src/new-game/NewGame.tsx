import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { troubleOf } from "../host/trouble";
import type { EditionOffer, Menu } from "../protocol";
import { Boxes } from "./Boxes";
import { CopyLink } from "./CopyLink";
import { type Draft, formOf } from "./draft";
import { EarlierGames } from "./EarlierGames";
import { HouseRules } from "./HouseRules";
import { Length } from "./Length";
import { Seats } from "./Seats";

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
    options: { short: offerOf(current.edition).options.short ?? false },
    opponent: offerOf(current.edition).opponent,
  });
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const changeRules = (changed: Draft["options"]) =>
    change({ options: { ...draft.options, ...changed } });
  const offer = offerOf(draft.edition);
  const form = formOf(draft, offer);
  const trouble = troubleOf(connection);
  const root = useRef<HTMLFormElement>(null);
  // On a phone, the button that opened it may be a screen below.
  useLayoutEffect(() => root.current?.scrollIntoView({ block: "nearest" }), []);
  const cancel = () => {
    viewer.explain(null);
    onClose();
  };
  return (
    <div class="mj-shade">
      <form
        ref={root}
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
        <Seats
          board={board}
          offer={offer}
          players={form.players}
          onChange={(players) => change({ players, opponent: offer.opponent })}
        />
        <Length {...{ offer, form }} onChange={(short) => changeRules({ short })} />
        <HouseRules
          {...{ viewer, offer, form }}
          onRules={changeRules}
          onDice={(dice) => change({ dice })}
        />
        {source.address && (
          <details class="mj-fold">
            <summary>
              <b>Share this set-up</b>
              {form.seeded && <mark>Everyone gets the same dice</mark>}
            </summary>
            <CopyLink
              viewer={viewer}
              address={source.address}
              game={form}
              onSeeded={(seeded) => change({ seeded })}
            />
          </details>
        )}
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
