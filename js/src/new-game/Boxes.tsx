import { useState } from "preact/hooks";
import { address } from "../board/art";
import type { EditionOffer } from "../protocol";

interface Props {
  editions: EditionOffer[];
  chosen: string;
  onChoose: (edition: EditionOffer) => void;
}

/** Each edition as a picture, so that a family can find the box that it owns. */
export function Boxes({ editions, chosen, onChoose }: Props) {
  // Radio buttons of one name are one group, even across two games on a page.
  const [group] = useState(() => `edition-${Math.random()}`);
  return (
    <fieldset class="mj-boxes" aria-label="Edition">
      {editions.map((edition) => (
        <label key={edition.key}>
          <input
            type="radio"
            name={group}
            value={edition.key}
            aria-label={edition.name}
            checked={edition.key === chosen}
            onChange={() => onChoose(edition)}
          />
          <img src={address(edition.box)} alt="" />
          <span>{edition.name}</span>
          <small aria-hidden="true">{edition.about}</small>
        </label>
      ))}
    </fieldset>
  );
}
