import { useContext, useEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Keeping, NameCard } from "../protocol";
import { Cautions, EarlierWork } from "../saving/Keeping";
import { StartAfresh } from "../saving/StartAfresh";
import type { CardProps } from "./act";
import { leaving, TextBox, useDraft, WorkId } from "./boxes";
import { HandIn } from "./HandIn";
import { Question } from "./Question";
import { Written } from "./Written";

const LONGEST_NAME = 200;

export function Name({ card, keeping, act }: CardProps<NameCard> & { keeping: Keeping }) {
  const draft = useDraft(card.name, "name", (typed) => act("name", typed));
  const root = useRef<HTMLElement>(null);
  const { undo } = keeping;
  const work = useContext(WorkId);
  const clear = async () => {
    leaving.add(work);
    await act("afresh");
    leaving.delete(work);
  };
  const askName = () =>
    root.current?.querySelector<HTMLElement>(":scope > * > input:placeholder-shown")?.focus();
  useEffect(() => {
    leaving.delete(work);
    if (card.autosaved && root.current) comeBack(root.current);
  }, []);
  return (
    <section aria-label="Who is working" ref={root}>
      <header>{card.asks ? "Who is working?" : card.name}</header>
      {card.asks && (
        <>
          <TextBox label="Your name" draft={draft} longest={LONGEST_NAME} button="That's me" />
          <p role="status">{card.said}</p>
        </>
      )}
      <HandIn act={act} onRefused={askName} />
      <Cautions keeping={keeping} act={act} />
      {/* A lesson shows each question in its place, so here they are folded away. */}
      <details open={!card.autosaved} hidden={!card.questions.length && !card.written.length}>
        <summary>All your questions{card.score && `: ${card.score}`}</summary>
        {card.questions.map((question) => (
          <Question key={question.id} card={question} act={act} />
        ))}
        {card.written.map((question) => (
          <Written key={question.id} card={question} act={act} />
        ))}
      </details>
      {card.autosaved && (
        <footer class="mj-keeping">
          <StartAfresh
            about={`${keeping.saved ? "Your answers are saved as you go. " : ""}Next pupil?`}
            question="Clear the name, answers, rolls and games?"
            onClear={clear}
          />
          {undo && <Button onPress={() => act("bringBack", undo)}>Undo</Button>}
          <EarlierWork keeping={keeping} act={act} />
        </footer>
      )}
    </section>
  );
}

/** Run All leaves the page at its last cell, and a lesson begins here. */
function comeBack(card: HTMLElement): void {
  if (card.getBoundingClientRect().bottom >= 0) return;
  card
    .querySelector<HTMLElement>("input:placeholder-shown, summary")
    ?.focus({ preventScroll: true });
  card.scrollIntoView({ block: "end" });
}
