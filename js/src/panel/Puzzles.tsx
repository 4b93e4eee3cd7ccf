import { useLayoutEffect, useRef } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import type { Viewer } from "../game/viewer";
import type { Board, PlayerPuzzles } from "../protocol";

/** A person who has puzzles; or else any person. */
export function usualSeat(players: Board["players"], lists: PlayerPuzzles[]): number {
  const people = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  const seats = people.length ? people : [...players.keys()];
  return seats.find((seat) => lists[seat]?.puzzles.length) ?? seats[0] ?? 0;
}

interface Props {
  viewer: Viewer;
  lists: PlayerPuzzles[];
  seat: number;
}

/** One player's puzzles, to pick from. */
export function Puzzles({ viewer, lists, seat }: Props) {
  const { board, coaching } = viewer;
  const { reviewing } = coaching;
  const { about, puzzles, answers } = lists[seat] as PlayerPuzzles;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const left = puzzles.findIndex(({ node }) => node === reviewing.focus);
    if (left < 0) return;
    reviewing.focus = null;
    list.current?.querySelectorAll("button")[left]?.focus();
  });
  return (
    <>
      <div class="mj-options">
        <Choice
          label="Player"
          choices={board.players.map(({ name }, n) => [
            `${n}`,
            `${name} (${lists[n]?.puzzles.length})`,
          ])}
          value={`${seat}`}
          onChange={(value) => coaching.review({ seat: Number(value) })}
        />
      </div>
      <p class="mj-hint" role="status">
        {about}
      </p>
      <ol class="mj-puzzles" ref={list} hidden={!puzzles.length}>
        {puzzles.map(({ node, turn, situation, stake }, n) => (
          <li key={node}>
            <Button onPress={() => coaching.solve(puzzles, n)}>
              <i data-tried={reviewing.tried.has(node)}>{n + 1}</i>
              <span>
                <b>Turn {turn.toLocaleString("en-US")}.</b> {situation}
              </span>
              <small>{stake}</small>
              {reviewing.tried.has(node) && <em>Tried</em>}
            </Button>
          </li>
        ))}
      </ol>
      {answers.length > 0 && (
        <details key={seat} class="mj-answer-key">
          <summary>Show the answers</summary>
          <Blocks blocks={answers} onPick={(pick) => viewer.pick(pick)} />
        </details>
      )}
    </>
  );
}
