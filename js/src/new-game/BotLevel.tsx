import { range } from "d3-array";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { Rule, Segments } from "../controls/fields";
import type { EditionOffer, NewPlayer } from "../protocol";

const STAR = "m8 1 2.1 4.4 4.9.7-3.6 3.4.9 4.8L8 12l-4.3 2.3.9-4.8L1 6.1l4.9-.7z";

interface Props {
  offer: EditionOffer;
  player: NewPlayer;
  onChange: (part: Partial<NewPlayer>) => void;
}

/** Easy, Normal or Hard. The other bots and the settings are folded away, unless they are in use. */
export function BotLevel({ offer, player, onChange }: Props) {
  const { name, kind, settings } = player;
  const usual = offer.usualSettings[kind];
  const values = { ...usual, ...settings };
  const changed = offer.botSettings.some(({ name }) => values[name] !== usual?.[name]);
  const unusual = changed ? "changed" : offer.otherBots[kind];
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (unusual) fold.current?.setAttribute("open", "");
  }, [unusual]);
  const choose = (kind: string) => onChange({ kind, settings: {} });
  return (
    <div class="mj-bot">
      <fieldset class="mj-segments mj-levels" aria-label={`${name}'s level`}>
        {Object.entries(offer.levels).map(([level, label], rank) => (
          <Button key={level} pressed={level === kind} onPress={() => choose(level)}>
            <Stars count={rank + 1} />
            {label}
          </Button>
        ))}
      </fieldset>
      <details ref={fold}>
        <summary>
          More ways for {name} to play{unusual && ` (${unusual})`}
        </summary>
        <Segments
          label={`Other bots for ${name}`}
          choices={offer.otherBots}
          value={kind}
          onChange={choose}
        />
        {usual && (
          <>
            {offer.botSettings.map((rule) => (
              <Rule
                key={rule.name}
                rule={rule}
                value={values[rule.name] ?? null}
                onChange={(value) => onChange({ settings: { ...settings, [rule.name]: value } })}
              />
            ))}
            <Button whyNot={!changed && "Nothing has been changed."} onPress={() => choose(kind)}>
              Back to the usual
            </Button>
          </>
        )}
      </details>
    </div>
  );
}

function Stars({ count }: { count: number }) {
  return (
    <svg viewBox={`0 0 ${16 * count} 16`} aria-hidden="true">
      {range(count).map((n) => (
        <path key={n} d={STAR} transform={`translate(${16 * n})`} />
      ))}
    </svg>
  );
}
