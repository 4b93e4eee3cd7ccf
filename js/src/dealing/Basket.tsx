// One side of a trade: all that a player holds, by group, with what they give marked.
import type { ComponentChildren } from "preact";
import { inkOn, Piece, picture } from "../board/art";
import { buildingsAt } from "../board/Holdings";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { HeldDeed, HeldGroup, TradeAnswer } from "../protocol";

/** The most deeds that have tall rows. */
const ROOMY = 9;

interface Props {
  viewer: Viewer;
  giver: number;
  answer?: TradeAnswer;
  given: number[];
  /** Without it, nothing can be changed. */
  onToggle?: (square: number) => void;
  header: ComponentChildren;
  /** What follows the deeds. */
  children?: ComponentChildren;
}

export function Basket({ viewer, giver, answer, given, onToggle, header, children }: Props) {
  const groups = answer?.holdings.find(({ seat }) => seat === giver)?.groups;
  const owned = viewer.scene.owners.filter((owner) => owner === giver).length;
  const name = viewer.board.players[giver]?.name;
  return (
    <fieldset class={`mj-seat-${giver}`} aria-label={`What ${name} gives`}>
      <header>{header}</header>
      <div class="mj-picks" data-crowded={owned > ROOMY} tabIndex={onToggle ? undefined : 0}>
        {groups?.length === 0 && <p class="mj-hint">No deeds yet.</p>}
        {!!groups?.length && (
          <p class="mj-columns" aria-hidden="true">
            <span>After the trade</span>
            <span>Price</span>
            <span>Rent</span>
            <span>Mortgage</span>
          </p>
        )}
        {groups?.map((group) => (
          <div key={group.deeds[0]?.square} class="mj-held" data-change={group.change}>
            <Count viewer={viewer} group={group} />
            {group.deeds.map((deed) => {
              const isGiven = given.includes(deed.square);
              const figures = <Figures viewer={viewer} deed={deed} />;
              return onToggle ? (
                <Button
                  key={deed.square}
                  class="mj-pick"
                  repeats
                  pressed={isGiven}
                  onPress={() => onToggle(deed.square)}
                >
                  {figures}
                </Button>
              ) : (
                <p key={deed.square} class="mj-pick" data-given={isGiven}>
                  {isGiven && <span class="mj-unseen">In the offer:</span>}
                  {figures}
                </p>
              );
            })}
          </div>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

function Count({ viewer: { board }, group }: { viewer: Viewer; group: HeldGroup }) {
  const square = board.squares[group.deeds[0]?.square ?? -1];
  const paint = square?.paint ?? "#e9e2d0";
  const style = { background: paint, color: inkOn(paint) };
  return (
    <b role="img" aria-label={group.label} title={group.label} style={style}>
      {!square?.paint && <img src={picture(board, square?.picture ?? null)} alt="" />}
      {group.held}/{group.size}
    </b>
  );
}

function Figures({ viewer: { board, scene }, deed }: { viewer: Viewer; deed: HeldDeed }) {
  const [building, ...more] = buildingsAt(scene.buildings[deed.square]);
  const mortgaged = scene.mortgaged.includes(deed.square);
  return (
    <>
      <span>
        {board.squares[deed.square]?.name}
        {building && (
          <i>
            <Piece board={board} name={building} alt={board.words[building as "house"]} />
            {more.length > 0 && more.length + 1}
          </i>
        )}
      </span>
      <small>
        <span class="mj-unseen">price </span>
        {deed.price}
      </small>
      <small data-change={deed.rentChange} data-mortgaged={mortgaged}>
        {!mortgaged && <span class="mj-unseen">rent </span>}
        {mortgaged ? "mortgaged" : deed.rent}
      </small>
      <small>
        <span class="mj-unseen">mortgage </span>
        {deed.mortgage}
      </small>
    </>
  );
}
