import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Copied } from "../controls/Copied";
import { Rule } from "../controls/fields";
import type { Viewer } from "../game/viewer";
import type { NewGameForm } from "../protocol";

interface Props {
  viewer: Viewer;
  address: string;
  game: NewGameForm;
  onSeeded: (seeded: boolean) => void;
}

/** A link to the game that New game is filled in with. */
export function CopyLink({ viewer, address, game, onSeeded }: Props) {
  const [made, setMade] = useState<{ of: string; text: string }>();
  const form = { game, young: viewer.young };
  const of = JSON.stringify(form);
  const make = () => {
    viewer.explain(null);
    // After a #, the players' names are not sent to the server.
    viewer.connection.ask("link", form, ({ parameters }) =>
      setMade({ of, text: `${address}#${parameters}` }),
    );
  };
  return (
    <fieldset class="mj-link" aria-label="Share this set-up">
      <Rule
        rule={{ type: "switch", name: "seeded", label: "Everyone gets the same dice" }}
        value={game.seeded ?? false}
        onChange={(value) => onSeeded(value === true)}
      />
      <div>
        <Button onPress={make}>Copy a link</Button>
        {made?.of === of && <Copied made={made} />}
      </div>
    </fieldset>
  );
}
