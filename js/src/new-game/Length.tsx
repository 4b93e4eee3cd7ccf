import { Button } from "../controls/Button";
import type { EditionOffer, NewGameForm } from "../protocol";

const SECONDS_A_TURN = 20;
const BY_HAND = "The round limit under House rules sets the length. Clear it to choose here.";

interface Props {
  offer: EditionOffer;
  form: NewGameForm;
  onChange: (short: boolean) => void;
}

/** A short game or a full one, unless a round limit has been set by hand. */
export function Length({ offer, form: { options, players }, onChange }: Props) {
  const byHand = Math.max(0, Number(options.rounds));
  const rounds = byHand || (options.short ? offer.shortRounds : 0);
  const minutes = Math.max(2, Math.ceil((rounds * players.length * SECONDS_A_TURN) / 60));
  const choice = (short: boolean, label: string) => (
    <Button
      pressed={!byHand && options.short === short}
      whyNot={!!byHand && BY_HAND}
      onPress={() => onChange(short)}
    >
      {label}
    </Button>
  );
  return (
    <fieldset class="mj-length">
      <legend>How long?</legend>
      <div class="mj-segments">
        {choice(true, "Short game")}
        {choice(false, "Full game")}
      </div>
      <p aria-live="polite">
        {rounds
          ? `The richest wins after round ${rounds}. That is up to ${minutes} minutes, at ${SECONDS_A_TURN} seconds a turn.`
          : `It goes on until the money runs out. A short game stops after round ${offer.shortRounds}.`}
      </p>
    </fieldset>
  );
}
