import { sum } from "d3-array";
import { useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Picture } from "../game/animator";
import type { Viewer } from "../game/viewer";
import { Banknote } from "../players/Wallet";
import type { Account, PayKeyframe } from "../protocol";
import { Dice } from "../stage/Dice";
import { changeIn, notesOf } from "./tutor";

/** Whether a picture is shown by `TutorStage`, in place of the usual stage. */
export const teaches = (picture: Picture | null): picture is Picture =>
  !!picture && (!!picture.task || !!picture.count || picture.keyframe.kind === "pay");

export function TutorStage({ viewer, picture }: { viewer: Viewer; picture: Picture }) {
  const { keyframe, task, serial } = picture;
  if (task && "amount" in task) return <Paying key={serial} viewer={viewer} bill={task} />;
  if (keyframe.kind === "pay") {
    return (
      <div class="mj-tutor">
        {keyframe.sums.map(([seat, written]) => (
          <p key={seat} class="mj-arithmetic">
            <Piece board={viewer.board} name={`pawn-${seat}`} /> {written}
          </p>
        ))}
        <span data-account={typeof keyframe.payer === "string" ? keyframe.payer : keyframe.payee} />
      </div>
    );
  }
  const count = task?.count ?? picture.count;
  return (
    <div class={`mj-tutor mj-seat-${viewer.seat}`}>
      {viewer.scene.card === null && <Dice viewer={viewer} />}
      <Button
        class="mj-big mj-tally"
        label={`Hop ${count}`}
        repeats
        onPress={() => task && viewer.proceed()}
      >
        {count}
      </Button>
    </div>
  );
}

const pieceOf = (account: Account) => (typeof account === "number" ? `pawn-${account}` : account);

/** Pick notes until there is enough, and get the change. */
function Paying({ viewer, bill }: { viewer: Viewer; bill: PayKeyframe }) {
  const { board, scene, tutor } = viewer;
  const seat = bill.payer as number;
  const [picked, setPicked] = useState<number[]>([]);
  const player = scene.players[seat];
  const wallet = player ? tutor.walletOf(seat, player) : [];
  const left = (value: number, count: number) => count - picked.filter((n) => n === value).length;
  const given = sum(picked);
  const change = changeIn(board.banknotes, given - bill.amount);
  const give = (value: number) => {
    setPicked([...picked, value]);
    if (given + value >= bill.amount) viewer.cooldown.begin();
  };
  const pay = () => {
    const kept = notesOf(wallet.map(([value, count]) => [value, left(value, count)]));
    tutor.keep(seat, [...kept, ...change]);
    viewer.proceed();
  };
  const notes = (values: number[]) =>
    values.map((value, n) => <Banknote key={n} board={board} value={value} />);
  return (
    <div class={`mj-tutor mj-seat-${seat}`}>
      <p class="mj-arithmetic" role="status">
        <Piece board={board} name={pieceOf(seat)} />
        <span class="mj-unseen">Pay</span> {bill.amount} →{" "}
        <Piece board={board} name={pieceOf(bill.payee)} />
        <span class="mj-tray">
          {picked.map((value, n) => (
            <Button
              key={n}
              label={`Take back a ${value}`}
              onPress={() => setPicked(picked.toSpliced(n, 1))}
            >
              {notes([value])}
            </Button>
          ))}
        </span>
      </p>
      {given < bill.amount ? (
        <div class="mj-purse">
          {wallet.map(([value, count]) => (
            <Button
              key={value}
              label={`Give a ${value}`}
              repeats
              whyNot={!left(value, count) && "Those are all used."}
              onPress={() => give(value)}
            >
              {notes([value])}
            </Button>
          ))}
        </div>
      ) : (
        <>
          {change.length > 0 && (
            <p class="mj-arithmetic" role="status">
              {given} − {bill.amount} = {given - bill.amount}
              <span class="mj-unseen">in change</span>
              <span class="mj-tray">{notes(change)}</span>
            </p>
          )}
          <Button class="mj-big" icon="tick" onPress={pay}>
            Pay
          </Button>
        </>
      )}
    </div>
  );
}
