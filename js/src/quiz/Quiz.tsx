import { useEffect, useRef } from "preact/hooks";
import { Explain } from "../controls/Button";
import { keepFocus } from "../controls/focus";
import type { Requests } from "../host/requests";
import { STILL_WAITING } from "../host/trouble";
import type { Card, QuizActions, QuizFrame } from "../protocol";
import type { CardProps } from "./act";
import { WorkId } from "./boxes";
import { Name } from "./Name";
import { Experiment, Prediction } from "./Prediction";
import { Question } from "./Question";
import { Written } from "./Written";

export function Quiz({ frame, requests }: { frame: QuizFrame; requests: Requests<QuizActions> }) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => keepFocus(root.current as HTMLElement), []);
  const trouble = requests.silent ? STILL_WAITING : (requests.trouble?.error ?? frame.warning);
  return (
    <Explain.Provider value={requests.explain}>
      {/* The last two classes stop Jupyter from reading dollar signs as mathematics. */}
      <div
        class="mj mj-work tex2jax_ignore mathjax_ignore"
        ref={root}
        tabIndex={-1}
        aria-busy={requests.busy}
      >
        <WorkId.Provider value={frame.work}>
          <AnyCard key={frame.pupil} card={frame.card} keeping={frame.keeping} act={requests.act} />
        </WorkId.Provider>
        {trouble && <p role="alert">{trouble}</p>}
      </div>
    </Explain.Provider>
  );
}

function AnyCard({ card, keeping, act }: CardProps<Card> & Pick<QuizFrame, "keeping">) {
  switch (card.kind) {
    case "name":
      return keeping && <Name card={card} keeping={keeping} act={act} />;
    case "question":
      return <Question key={card.id} card={card} act={act} />;
    case "written":
      return <Written card={card} act={act} />;
    case "prediction":
      return <Prediction card={card} act={act} />;
    case "experiment":
      return <Experiment card={card} act={act} />;
  }
}
