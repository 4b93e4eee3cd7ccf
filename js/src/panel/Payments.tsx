import { useState } from "preact/hooks";
import { Framed } from "../blocks/Figure";
import { Here } from "../charts/Lines";
import { Choice, Segments } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import type { Account } from "../protocol";

const AT_ONCE = 60;
const ORDERS = { latest: "Latest", largest: "Largest" };

/**
 * Every payment of the game on show: the latest or the largest first, and everyone's or one
 * player's. Only a question that is still to be answered cuts it short.
 */
export function Payments({ viewer }: { viewer: Viewer }) {
  const { board, animator, replayer } = viewer;
  const [order, setOrder] = useState<keyof typeof ORDERS>("latest");
  const [whose, setWhose] = useState("");
  const { answer, busy } = useAnswer(
    viewer,
    "payments",
    animator.showing ? NOT_NOW : replayer.limit,
  );
  if (!answer?.payments.length) return null;
  const name = (account: Account) =>
    typeof account === "number"
      ? board.players[account]?.name
      : { bank: board.words.bank, pot: "Pot" }[account];
  const listed = answer.payments
    .filter(([, , from, to]) => !whose || [`${from}`, `${to}`].includes(whose))
    .reverse();
  const later = new Set(answer.payments.slice(answer.made));
  if (order === "largest") listed.sort((a, b) => b[5] - a[5]);
  const table = {
    columns: ["Turn", "Who", "For", board.currency],
    rows: listed.map(([, turn, from, to, why, sum]) => [
      turn,
      `${name(from)} → ${name(to)}`,
      why,
      sum,
    ]),
    picks: listed.map(([node]) => ({ node })),
    faint: listed.map((row) => later.has(row)),
    atOnce: AT_ONCE,
  };
  const span = replayer.gate === undefined ? "in all" : "before the next question";
  const note = [
    `${listed.length.toLocaleString("en-US")} ${span}.`,
    listed.length > 0 && "Choose one to go to its turn.",
    table.faint.includes(true) && "Those in italics come after the position on the board.",
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <div class="mj-payments" aria-busy={busy}>
      <Here.Provider value={viewer.frame.node}>
        <Framed
          figure={{ type: "figure", title: "What was paid?", table, note }}
          draw={null}
          onPick={(pick) => viewer.pick(pick)}
        >
          <div class="mj-options">
            <Segments label="Order" choices={ORDERS} value={order} onChange={setOrder} />
            <Choice
              label="Whose payments"
              quiet
              choices={[
                ["", "Everyone"],
                ...board.players.map(({ name }, seat): [string, string] => [`${seat}`, name]),
              ]}
              value={whose}
              onChange={setWhose}
            />
          </div>
        </Framed>
      </Here.Provider>
    </div>
  );
}
