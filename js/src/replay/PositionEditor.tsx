import { useLayoutEffect, useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Amount, notWhole } from "../controls/Amount";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import { toggled } from "../controls/toggled";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { SeatChoice } from "../players/SeatChoice";
import type { Draft, Stated } from "../protocol";

const LEVELS = 6;
const BASIC = { pawn: "Pawn", owner: "Owner" };
const WITH_DEEDS = { ...BASIC, build: "Build", mortgage: "Mortgage" };

/** What a tap on a square does to the draft. Python says whether the result is legal. */
const TOOLS: Record<string, (start: Stated, square: number, seat: number) => Partial<Stated>> = {
  pawn: ({ squares, jailed }, square, seat) => {
    const { [seat]: _, ...others } = jailed ?? {};
    const freed = jailed && square !== squares[seat] ? { jailed: others } : {};
    return { squares: squares.with(seat, square), ...freed };
  },
  owner: ({ owners }, square, seat) => ({ owners: switched(owners, square, seat) }),
  build: ({ buildings = {} }, square) => ({
    buildings: { ...buildings, [square]: ((buildings[square] ?? 0) + 1) % LEVELS },
  }),
  mortgage: ({ mortgaged = [] }, square) => ({ mortgaged: toggled(mortgaged, square) }),
};

function switched(table: Record<number, number>, key: number, value: number) {
  const { [key]: old, ...rest } = table;
  return old === value ? rest : { ...rest, [key]: value };
}

export function PositionEditor({ viewer, onClose }: { viewer: Viewer; onClose: () => void }) {
  const { board, connection } = viewer;
  const [edited, setEdited] = useState<Draft | null>(null);
  const [[seat, tool], setHand] = useState<[number, string]>([0, "pawn"]);
  const unread = notWhole(...(edited?.start.cash ?? []));
  const { answer, busy, fresh } = useAnswer(viewer, "position", unread ? NOT_NOW : edited);
  const draft = edited ?? answer?.draft;
  const change = (part: Partial<Stated>) =>
    draft && setEdited({ ...draft, start: { ...draft.start, ...part } });
  useLayoutEffect(() => {
    viewer.connection.notice = null; // the sign is needed, to say whether the position is legal
    return viewer.editors.hold();
  }, [viewer]);
  useLayoutEffect(() => viewer.editors.showDraft(answer?.scene ?? null), [viewer, answer]);
  useLayoutEffect(() =>
    viewer.editors.takeTaps(
      (square) => draft && change(TOOLS[tool]?.(draft.start, square, seat) ?? {}),
    ),
  );
  const { cash = [], squares = [], jailed, bail_cards: cards } = draft?.start ?? {};
  const jail = board.squares.findIndex(({ kind }) => kind === "jail");
  return (
    <section class="mj-panel" aria-label="Set up a position" aria-busy={busy}>
      <div class="mj-task">
        <b>Choose a player and a tool, then tap the board</b>
        <div class="mj-options">
          <Segments<string>
            label="Tool"
            choices={board.features.deeds ? WITH_DEEDS : BASIC}
            value={tool}
            onChange={(chosen) => setHand([seat, chosen])}
          />
        </div>
        {board.players.map(({ name }, n) => (
          <div key={n} class={`mj-options mj-drafted mj-seat-${n}`}>
            <Button pressed={n === seat} onPress={() => setHand([n, tool])}>
              <Piece board={board} name={`pawn-${n}`} />
              <span class="mj-name">{name}</span>
            </Button>
            <Amount
              label={`Cash of ${name}`}
              value={cash[n] ?? 0}
              onChange={(amount) => change({ cash: cash.with(n, Math.min(amount, 1e9)) })}
            />
            {jailed && cards && jail >= 0 && (
              <>
                <Button
                  label={`${name} is in jail`}
                  pressed={n in jailed}
                  onPress={() =>
                    change({
                      jailed: switched(jailed, n, jailed[n] ?? 0),
                      squares: squares.with(n, jail),
                    })
                  }
                >
                  <Piece board={board} name="jail" />
                </Button>
                <Button
                  label={`${name} has a ${board.words.card}`}
                  pressed={n in cards}
                  onPress={() => change({ bail_cards: switched(cards, n, cards[n] ?? 1) })}
                >
                  <Piece board={board} name="key" />
                </Button>
              </>
            )}
          </div>
        ))}
        <SeatChoice
          board={board}
          label="First to roll"
          seats={[...board.players.keys()]}
          value={draft?.first ?? 0}
          onChange={(first) => draft && setEdited({ ...draft, first })}
        />
        <details class="mj-folded">
          <summary>Code for a notebook</summary>
          <textarea
            aria-label="Code for a notebook"
            readOnly
            rows={8}
            value={answer?.code}
            onFocus={(event) => event.currentTarget.select()}
          />
        </details>
        <div class="mj-options">
          <Button onPress={onClose}>Cancel</Button>
          <Button
            class="mj-start"
            whyNot={unread || (fresh && answer?.refusal)}
            onPress={() => draft && connection.act({ action: "start", value: draft })}
          >
            Play from here
          </Button>
        </div>
      </div>
    </section>
  );
}
