import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { isEnter } from "../controls/keys";
import type { Viewer } from "../game/viewer";

/** On the stage, in place of the dice, until the viewer has guessed. */
export function GuessPrompt({ viewer }: { viewer: Viewer }) {
  const [guess, setGuess] = useState("");
  // No form, since a page that Jupyter serves may not submit one.
  const submit = () =>
    guess.trim() ? viewer.replayer.guess(guess.trim()) : viewer.explain("Type a guess first.");
  return (
    <div class={`mj-quiz mj-seat-${viewer.seat}`}>
      <p>{viewer.frame.annotation.question}</p>
      <input
        aria-label="Your guess"
        placeholder="Your guess"
        maxLength={200}
        value={guess}
        onInput={(event) => setGuess(event.currentTarget.value)}
        onKeyDown={(event) => isEnter(event) && submit()}
      />
      <Button class="mj-big" onPress={submit}>
        See what happened
      </Button>
    </div>
  );
}
