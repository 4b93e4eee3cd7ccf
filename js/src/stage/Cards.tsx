import { picture, piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Board, PrintedCard, Prompt } from "../protocol";

export const artOf = (board: Board, card: PrintedCard) =>
  card.seat === null ? picture(board, card.picture) : piece(board, `pawn-${card.seat}`);

/** A stripe for each of the card's colours. */
function bandOf({ paints }: PrintedCard, plain: string) {
  const stripes = (paints.length ? paints : [plain]).map(
    (paint, n, all) => `${paint} 0 ${(100 * (n + 1)) / all.length}%`,
  );
  return { "--band": `linear-gradient(to right, ${stripes.join(", ")})` };
}

/** The deck, with the card just drawn face up on it. */
export function Deck({ viewer: { board, scene, animator } }: { viewer: Viewer }) {
  if (!board.decks.length) return null;
  const card = board.cards[scene.card ?? -1];
  const flip = animator.showing?.keyframe.kind === "card" ? animator.showing.serial : 0;
  return (
    <div class="mj-deck">
      <div class="mj-backs" aria-hidden="true">
        {board.decks.map((deck) => (
          <div key={deck.name} class="mj-card mj-card-back">
            <img src={picture(board, deck.picture)} alt="" />
            {deck.name}
          </div>
        ))}
      </div>
      {card && (
        <div
          key={flip}
          class={`mj-card mj-card-face ${flip ? "mj-flip" : ""}`}
          style={bandOf(card, "#cfc3dc")}
        >
          <img src={artOf(board, card)} alt="" />
          <b>{card.title}</b>
          <small>{card.text}</small>
        </div>
      )}
    </div>
  );
}

/** For a real deck: tap the card that came up. */
export function CardPicker({ viewer, prompt }: { viewer: Viewer; prompt: Prompt }) {
  const { board } = viewer;
  return (
    <>
      <p class="mj-question">
        {prompt.question}
        {prompt.buttons.map(({ move, label }) => (
          <Button key={move} class="mj-small" onPress={() => viewer.play(move)}>
            {label}
          </Button>
        ))}
      </p>
      <div class="mj-card-list">
        {prompt.cards?.map(({ card: number, move }) => {
          const card = board.cards[number];
          return (
            card && (
              <Button key={move} onPress={() => viewer.play(move)}>
                <img src={artOf(board, card)} alt="" style={bandOf(card, "transparent")} />
                {card.title}
              </Button>
            )
          );
        })}
      </div>
    </>
  );
}
