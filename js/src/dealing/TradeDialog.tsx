import { useState } from "preact/hooks";
import { Amount, notWhole } from "../controls/Amount";
import { Button } from "../controls/Button";
import { toggled } from "../controls/toggled";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Name } from "../players/Name";
import { SeatChoice } from "../players/SeatChoice";
import type { Answers, Basket, Scene } from "../protocol";
import { DeedName } from "./Deeds";

const EMPTY: Basket = { deeds: [], cash: 0, cards: 0 };

const refusalOf = (answer?: Answers["trade"]) =>
  answer?.empty ? "Choose what each side gives." : answer?.refusal;

/** While both sides still hold what it names, as they do if it was refused. */
function lastOffer({ offer, frame, scene }: Viewer, seat: number) {
  const holds = (giver: number, n: number) => {
    const [{ deeds, cards }, player] = [offer?.sides[n] ?? EMPTY, scene.players[giver]];
    const owned = deeds.every((square) => scene.owners[square] === giver);
    return owned && player && !player.out && cards <= player.supply;
  };
  return offer?.game === frame.game && offer.seats[0] === seat && offer.seats.every(holds)
    ? offer
    : null;
}

const stillHeld = ({ owners, players }: Scene, giver: number, basket = EMPTY): Basket => ({
  cash: basket.cash,
  deeds: basket.deeds.filter((square) => owners[square] === giver),
  cards: Math.min(basket.cards, players[giver]?.supply ?? 0),
});

/** Both sides of an offer, filled in side by side. Python says whether it can be sent. */
export function TradeDialog({ viewer, seat }: { viewer: Viewer; seat: number }) {
  const { board, scene } = viewer;
  const rivals = scene.players.flatMap(({ out }, each) => (out || each === seat ? [] : [each]));
  const [chosen, setPartner] = useState(lastOffer(viewer, seat)?.seats[1] ?? -1);
  const [filled, setSides] = useState(lastOffer(viewer, seat)?.sides ?? [EMPTY, EMPTY]);
  // A shared game goes on meanwhile. It may put the partner out, or close this to ask a question.
  const partner = rivals.includes(chosen) ? chosen : (rivals[0] ?? 0);
  const seats = [seat, partner];
  const sides = seats.map((giver, n) => stillHeld(scene, giver, filled[n]));
  const unread = notWhole(...sides.map(({ cash }) => cash));
  const keep = () => viewer.keepOffer({ seats, sides });
  if (viewer.frame.shared && !unread) keep();
  const { answer, fresh, busy, whenFresh } = useAnswer(
    viewer,
    "trade",
    unread ? NOT_NOW : { seats, sides },
  );
  const refusal = unread || refusalOf(answer);
  const send = (checked: Answers["trade"]) => {
    if (refusalOf(checked)) return;
    keep();
    viewer.deal([[seat, checked.move]]);
  };
  return (
    <>
      <div class="mj-baskets" aria-busy={busy}>
        {seats.map((giver, n) => (
          <fieldset key={n} class={`mj-seat-${giver}`}>
            <legend>
              {n === 0 ? (
                <Name board={board} seat={giver} />
              ) : (
                <SeatChoice
                  board={board}
                  label="Trade with"
                  quiet
                  seats={rivals}
                  value={partner}
                  onChange={(rival) => {
                    setPartner(rival);
                    setSides(sides.with(1, EMPTY));
                  }}
                />
              )}
              gives
            </legend>
            <Picks
              viewer={viewer}
              giver={giver}
              basket={sides[n] ?? EMPTY}
              onChange={(basket) => setSides(sides.with(n, basket))}
            />
          </fieldset>
        ))}
      </div>
      <footer>
        <span>{refusal || answer?.summary}</span>
        {answer?.empty === false && <Button onPress={() => setSides([EMPTY, EMPTY])}>Clear</Button>}
        <Button
          class="mj-start"
          whyNot={unread || (fresh && refusal)}
          onPress={() => whenFresh(send)}
        >
          Send offer
        </Button>
      </footer>
    </>
  );
}

interface Props {
  viewer: Viewer;
  giver: number;
  basket: Basket;
  onChange: (basket: Basket) => void;
}

function Picks({ viewer, giver, basket, onChange }: Props) {
  const { board, scene } = viewer;
  const { name } = board.players[giver] ?? {};
  const owned = scene.owners.flatMap((owner, square) => (owner === giver ? [square] : []));
  return (
    <>
      <div class="mj-picks">
        {owned.length === 0 && <p class="mj-hint">No deeds yet.</p>}
        {owned.map((square) => (
          <Button
            key={square}
            repeats
            pressed={basket.deeds.includes(square)}
            onPress={() => onChange({ ...basket, deeds: toggled(basket.deeds, square) })}
          >
            <DeedName viewer={viewer} number={square} />
          </Button>
        ))}
        {Array.from({ length: scene.players[giver]?.supply ?? 0 }, (_, n) => (
          <Button
            key={`card-${n}`}
            repeats
            pressed={n < basket.cards}
            onPress={() => onChange({ ...basket, cards: n < basket.cards ? n : n + 1 })}
          >
            A {board.words.card}
          </Button>
        ))}
      </div>
      <p>
        Cash
        <Amount
          label={`Cash from ${name}`}
          value={basket.cash}
          onChange={(cash) => onChange({ ...basket, cash })}
        />
        <small>of {scene.players[giver]?.cash}</small>
      </p>
    </>
  );
}
