import type { ComponentChildren } from "preact";
import { Amount, notWhole } from "../controls/Amount";
import { Button } from "../controls/Button";
import { toggled } from "../controls/toggled";
import { NOT_NOW, useAnswer } from "../game/answer";
import { usePerGame } from "../game/perGame";
import type { Viewer } from "../game/viewer";
import { SeatChoice } from "../players/SeatChoice";
import type { Answers, Scene, Basket as Side } from "../protocol";
import { Basket } from "./Basket";
import { Outcome } from "./Outcome";

const EMPTY: Side = { deeds: [], cash: 0, cards: 0 };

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

const stillHeld = ({ owners, players }: Scene, giver: number, side = EMPTY): Side => ({
  cash: side.cash,
  deeds: side.deeds.filter((square) => owners[square] === giver),
  cards: Math.min(side.cards, players[giver]?.supply ?? 0),
});

interface Props {
  viewer: Viewer;
  seat: number;
  /** Whose offer it is, or the way to choose that. */
  proposer: ComponentChildren;
}

/** Both sides of an offer, filled in side by side. Python says whether it can be sent. */
export function TradeDialog({ viewer, seat, proposer }: Props) {
  const { board, scene } = viewer;
  const rivals = scene.players.flatMap(({ out }, each) => (out || each === seat ? [] : [each]));
  const last = lastOffer(viewer, seat);
  const [chosen, setPartner] = usePerGame(viewer, last?.seats[1] ?? -1, seat);
  const [filled, setSides] = usePerGame(viewer, last?.sides ?? [EMPTY, EMPTY], seat);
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
  const partners = (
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
  );
  return (
    <>
      <div class="mj-baskets" tabIndex={-1} aria-busy={busy}>
        {seats.map((giver, n) => (
          <Picks
            key={n}
            {...{ viewer, giver, answer }}
            who={n === 0 ? proposer : partners}
            side={sides[n] ?? EMPTY}
            onChange={(side) => setSides(sides.with(n, side))}
          />
        ))}
      </div>
      <Outcome
        {...{ viewer, seats, answer }}
        offer={fresh && answer ? answer.move : NOT_NOW}
        whyNot={refusal}
        onEven={(cash) => setSides(sides.map((side, n) => ({ ...side, cash: cash[n] ?? 0 })))}
      />
      <footer>
        {answer?.empty === false && <Button onPress={() => setSides([EMPTY, EMPTY])}>Clear</Button>}
        <Button class="mj-done" onPress={() => viewer.openDialog(null)}>
          Cancel
        </Button>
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

interface PicksProps {
  viewer: Viewer;
  giver: number;
  who: ComponentChildren;
  answer?: Answers["trade"];
  side: Side;
  onChange: (side: Side) => void;
}

function Picks({ viewer, giver, who, answer, side, onChange }: PicksProps) {
  const { board, scene } = viewer;
  const header = (
    <>
      <span>{who} gives</span>
      <span>
        <Amount
          label={`Cash from ${board.players[giver]?.name}`}
          value={side.cash}
          onChange={(cash) => onChange({ ...side, cash })}
        />
        <small>of {scene.players[giver]?.cash}</small>
      </span>
    </>
  );
  return (
    <Basket
      {...{ viewer, giver, answer, header }}
      given={side.deeds}
      onToggle={(square) => onChange({ ...side, deeds: toggled(side.deeds, square) })}
    >
      {Array.from({ length: scene.players[giver]?.supply ?? 0 }, (_, n) => (
        <Button
          key={n}
          class="mj-pick"
          repeats
          pressed={n < side.cards}
          onPress={() => onChange({ ...side, cards: n < side.cards ? n : n + 1 })}
        >
          <span>A {board.words.card}</span>
        </Button>
      ))}
    </Basket>
  );
}
