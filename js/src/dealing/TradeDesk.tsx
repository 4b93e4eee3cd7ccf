import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { Button } from "../Button";
import { Amount } from "../fields";
import { SeatChoice } from "../players/SeatChoice";
import type { Basket } from "../protocol";
import { toggled } from "../toggled";
import type { Viewer } from "../viewer";
import { DeedName } from "./Deeds";

const EMPTY: Basket = { deeds: [], cash: 0, cards: 0 };

/** Both sides of an offer, filled in side by side. Python says whether it can be sent. */
export function TradeDesk({ viewer, seat }: { viewer: Viewer; seat: number }) {
  const { board, scene } = viewer;
  const rivals = scene.players.flatMap(({ out }, each) => (out || each === seat ? [] : [each]));
  const [partner, setPartner] = useState(rivals[0] ?? 0);
  const [sides, setSides] = useState([EMPTY, EMPTY]);
  const seats = [seat, partner];
  const { answer, fresh } = useAnswer(viewer, "trade", { seats, sides });
  const refusal = answer?.empty ? "Choose what each side gives." : answer?.refusal;
  return (
    <>
      <div class="mj-baskets" aria-busy={!fresh}>
        {seats.map((giver, n) => (
          <fieldset key={n} class={`mj-seat-${giver}`}>
            <legend>
              {n === 0 ? (
                <span>{board.players[giver]?.name}</span>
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
        <Button
          class="mj-start"
          whyNot={refusal}
          onPress={() => fresh && answer && viewer.deal([[seat, answer.move]])}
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
