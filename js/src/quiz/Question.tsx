import { useContext, useState } from "preact/hooks";
import { Button, Explain } from "../controls/Button";
import type { QuestionCard } from "../protocol";
import type { CardProps } from "./act";
import { Choices, TextBox, useDraft } from "./boxes";

export function Question({ card, act }: CardProps<QuestionCard>) {
  const explain = useContext(Explain);
  const [hinted, setHinted] = useState(false);
  const form = (typed: string) => ({ number: card.number, id: card.id, typed });
  const keep = (typed: string) => act("draft", form(typed));
  const draft = useDraft(card.typed, card.id, keep, async (typed) => {
    const reply = await act("check", form(typed));
    if (!typed.trim() && !card.typed) explain("Give your answer first, and then check it.");
    return reply;
  });
  const choose = (choice: string) => {
    draft.set(choice);
    draft.send(choice);
  };
  const hint = card.hint && (
    <Button pressed={hinted} onPress={() => setHinted(!hinted)}>
      Hint
    </Button>
  );
  const marked = !draft.isOpen; // the mark is for what was checked, and not for this
  return (
    <section data-status={marked ? card.status : "blank"} aria-label={card.title}>
      <header>{card.title}</header>
      <p class="mj-work-text">{card.text}</p>
      {card.choices.length ? (
        <div class="mj-work-row">
          <Choices
            label="Your answer"
            choices={card.choices}
            chosen={draft.text}
            onChoose={choose}
          />
          <Button class="mj-start" onPress={() => draft.submit(draft.text)}>
            Check
          </Button>
          {hint}
        </div>
      ) : (
        <TextBox label="Your answer" draft={draft} rows={card.rows} button="Check">
          {hint}
        </TextBox>
      )}
      <div role="status">
        {marked && card.said && (
          <p>
            <b>{card.verdict}</b> {card.said}
          </p>
        )}
        {hinted && !(marked && card.said === card.hint) && (
          <p>
            <b>Hint.</b> {card.hint}
          </p>
        )}
      </div>
    </section>
  );
}
