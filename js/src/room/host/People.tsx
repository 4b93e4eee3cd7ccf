import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { NameBox } from "../../controls/NameBox";
import type { Attendee } from "../../protocol";
import type { Props } from "./act";

export function People({ frame: { people }, act }: Props) {
  if (!people) return <p>Names are hidden. Show them to rename or remove someone.</p>;
  if (!people.length) return <p>Nobody has joined yet.</p>;
  return (
    <ol class="mj-door-people" aria-label="Everyone who has joined">
      {people.map((person) => (
        <Person key={person.id} person={person} act={act} />
      ))}
    </ol>
  );
}

/** Each of its two buttons stays in place as its job changes, and so keeps the focus. */
function Person({ person, act }: { person: Attendee; act: Props["act"] }) {
  const { id, name, here, removed } = person;
  const [typed, setTyped] = useState<string | null>(null);
  const row = useRef<HTMLLIElement>(null);
  const renaming = typed !== null;
  useLayoutEffect(() => {
    const box = row.current?.querySelector("input");
    box?.focus();
    box?.select();
  }, [renaming]);
  const finish = () => {
    row.current?.querySelector("button")?.focus();
    setTyped(null);
  };
  const keep = async (name: string) =>
    (await act("renamePerson", { person: id, name })).error || finish();

  if (renaming) {
    return (
      <li ref={row}>
        <NameBox
          aria-label={`New name for ${name}`}
          value={typed}
          onType={setTyped}
          onEnter={keep}
          onEscape={finish}
        />
        <Button onPress={() => keep(typed)}>Change it</Button>
        <Button onPress={finish}>Leave it</Button>
      </li>
    );
  }
  return (
    <li ref={row} data-here={here}>
      <p>
        <bdi>{name}</bdi> {!here && <small>{removed ? "removed" : "away"}</small>}
      </p>
      <Button
        label={`Rename ${name}`}
        whyNot={removed && "Bring this person back first."}
        onPress={() => setTyped(name)}
      >
        Rename
      </Button>
      <Button
        label={removed ? `Bring back ${name}` : `Remove ${name}`}
        onPress={() => act(removed ? "bringBack" : "removePerson", id)}
      >
        {removed ? "Bring back" : "Remove"}
      </Button>
    </li>
  );
}
