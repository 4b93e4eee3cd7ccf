import { useState } from "preact/hooks";
import type { Viewer } from "../viewer";

/** On the stage, in place of the dice, until the viewer has guessed. */
export function Question({ viewer }: { viewer: Viewer }) {
  const [guess, setGuess] = useState("");
  return (
    <form
      class={`mj-quiz mj-seat-${viewer.seat}`}
      onSubmit={(event) => {
        event.preventDefault();
        viewer.replayer.guess(guess.trim());
      }}
    >
      <p>{viewer.frame.annotation.question}</p>
      <input
        aria-label="Your guess"
        placeholder="Your guess"
        required
        maxLength={200}
        value={guess}
        onInput={(event) => setGuess(event.currentTarget.value)}
      />
      <button type="submit" class="mj-button mj-big">
        See what happened
      </button>
    </form>
  );
}
