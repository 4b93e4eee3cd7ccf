import { Piece } from "../board/art";
import { buildingsAt } from "../board/Holdings";
import { Button } from "../controls/Button";
import { useAnswer } from "../game/answer";
import { usePerGame } from "../game/perGame";
import type { Viewer } from "../game/viewer";
import type { BuildingPlan, Deal, DeedGroup } from "../protocol";
import { DeedName } from "./Deeds";

/** Building, selling, mortgaging and redeeming, a group at a time. */
export function DeedsDialog({ viewer, seat }: { viewer: Viewer; seat: number }) {
  const { answer, fresh } = useAnswer(viewer, "deeds", seat);
  const deal = (moves: Deal) => viewer.deal(moves);
  return (
    <div class="mj-groups" aria-busy={!fresh}>
      {answer?.groups.length === 0 && <p>No deeds yet. Land on one to buy it, or trade.</p>}
      {answer?.groups.map((group) => (
        <Group key={group.lots[0]?.square} {...{ viewer, seat, group, deal }} />
      ))}
    </div>
  );
}

interface Props {
  viewer: Viewer;
  seat: number;
  group: DeedGroup;
  deal: (moves: Deal) => void;
}

function labelOf({ cost, auction }: BuildingPlan, count: number): string {
  if (!auction) return `Build ${count} for ${cost}`;
  return count > 1 ? `Build ${count - 1} for ${cost}, and bid for 1` : "Bid for 1";
}

function Group({ viewer, seat, group, deal }: Props) {
  const { board, scene } = viewer;
  const levels = group.lots.map(({ square }) => scene.buildings[square]);
  const [planned, replan] = usePerGame(viewer, 0, levels);
  const count = Math.min(planned, group.plans.length);
  const plan = group.plans[count - 1];
  return (
    <section class="mj-group">
      {group.lots.map(({ square, moves }, place) => {
        const level = scene.buildings[square] ?? 0;
        const after = plan?.levels[place] ?? level;
        const pieces = buildingsAt(after);
        return (
          <div key={square} class="mj-lot" data-lot={square} data-own={moves.length > 0}>
            <DeedName viewer={viewer} number={square} />
            <span class="mj-level">
              {pieces.map((name, n) => (
                <span key={n} data-planned={after > level && (name === "hotel" || n >= level)}>
                  <Piece board={board} name={name} alt={board.words[name as "house"]} />
                </span>
              ))}
            </span>
            {moves.map(({ move, label, amount, refusal }) => (
              <Button key={label} whyNot={refusal} onPress={() => deal([[seat, move]])}>
                {label} <small>{amount}</small>
              </Button>
            ))}
            {!moves.length && (
              <small>{board.players[scene.owners[square] ?? -1]?.name ?? board.words.bank}</small>
            )}
          </div>
        );
      })}
      {group.plans.length > 1 && (
        <div class="mj-plan">
          <span>Several at once, evenly</span>
          <Button
            icon="less"
            label="One fewer"
            repeats
            whyNot={!count && "None is planned."}
            onPress={() => replan(count - 1)}
          />
          <b>{count}</b>
          <Button
            icon="add"
            label="One more"
            repeats
            whyNot={
              count === group.plans.length &&
              (plan?.auction
                ? "That one goes to auction first."
                : "That is all that can be built now.")
            }
            onPress={() => replan(count + 1)}
          />
          <Button
            class="mj-start"
            whyNot={!plan && "Add some with + first."}
            onPress={() => plan && deal(plan.moves)}
          >
            {plan ? labelOf(plan, count) : "Build"}
          </Button>
          {plan?.auction && <small>The bank is short, so the last of these goes to auction.</small>}
        </div>
      )}
    </section>
  );
}
