import type { WrittenCard } from "../protocol";
import type { CardProps } from "./act";
import { TextBox, useDraft } from "./boxes";

export function Written({ card, act }: CardProps<WrittenCard>) {
  const { id } = card;
  const draft = useDraft(card.typed, `written ${id}`, (typed) => act("write", { id, typed }));
  const isKept = card.typed && draft.text === card.typed;
  return (
    <section aria-label={card.text}>
      <header>In your own words</header>
      <p class="mj-work-text">{card.text}</p>
      <TextBox label="Your answer" draft={draft} rows={4} isProse />
      {/* It comes and goes with each word, so it is not read out. */}
      <p class="mj-work-kept">{isKept && "Kept, for your teacher to read."}</p>
    </section>
  );
}
