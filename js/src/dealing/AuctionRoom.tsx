import { useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Amount, notWhole } from "../controls/Amount";
import { Button } from "../controls/Button";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { SeatChoice } from "../players/SeatChoice";
import type { Bidding } from "../protocol";

interface Props {
  viewer: Viewer;
  auction: Bidding;
}

export function AuctionRoom({ viewer, auction }: Props) {
  const [amount, setAmount] = useState(auction.least);
  const [aloud, setAloud] = useState(false);
  const bid = () => {
    const refusal = notWhole(amount);
    if (refusal) viewer.explain(refusal);
    else viewer.play(`bid ${amount}`);
  };
  return (
    <div class="mj-auction">
      <Standing viewer={viewer} auction={auction} />
      {aloud ? (
        <SoldAloud viewer={viewer} auction={auction} />
      ) : (
        <>
          <div class={`mj-raises mj-seat-${viewer.seat}`}>
            {auction.raises.map(({ move, label, refusal }) => (
              <Button
                key={move}
                label={`Bid ${label}`}
                whyNot={refusal}
                onPress={() => viewer.play(move)}
              >
                {label}
              </Button>
            ))}
          </div>
          <div>
            <Amount label="Another amount" value={amount} onChange={setAmount} onEnter={bid} />
            <Button onPress={bid}>Bid</Button>
          </div>
        </>
      )}
      {auction.canBeAloud && viewer.can("sale") && (
        <Button class="mj-link" onPress={() => setAloud(!aloud)}>
          {aloud ? "Bid one at a time" : "Bid aloud? Enter winner and price"}
        </Button>
      )}
    </div>
  );
}

export function Standing({ viewer: { board }, auction }: Props) {
  return (
    <p>
      <Piece board={board} name="gavel" />
      <b>{auction.standing}</b>
      <span title="Still bidding">
        {auction.bidders.map((seat) => (
          <Piece key={seat} board={board} name={`pawn-${seat}`} alt={board.players[seat]?.name} />
        ))}
      </span>
    </p>
  );
}

function SoldAloud({ viewer, auction }: Props) {
  const [winner, setWinner] = useState(viewer.seat);
  const [price, setPrice] = useState(auction.least);
  const unread = notWhole(price);
  const { answer, fresh, busy, whenFresh } = useAnswer(
    viewer,
    "sale",
    unread ? NOT_NOW : { winner, price },
  );
  const sell = () =>
    unread
      ? viewer.explain(unread)
      : whenFresh(({ refusal, moves }) => (refusal ? viewer.explain(refusal) : viewer.deal(moves)));
  return (
    <div aria-busy={busy}>
      <SeatChoice
        board={viewer.board}
        label="Winner"
        quiet
        seats={auction.bidders}
        value={winner}
        onChange={setWinner}
      />
      <Amount label="Price" value={price} onChange={setPrice} onEnter={sell} />
      <Button whyNot={unread || (fresh && answer?.refusal)} onPress={sell}>
        Sold
      </Button>
    </div>
  );
}
