/** The first and the last step that a teacher holds her class to, counting from 0. */
export type Held = [first: number, last: number];

export const isOutside = (held: Held | null | undefined, step: number) =>
  !!held && (step < held[0] || step > held[1]);

export const heldTo = ([first, last]: Held) =>
  first === last
    ? `Your teacher is keeping the class on step ${first + 1}.`
    : `Your teacher is keeping the class on steps ${first + 1} to ${last + 1}.`;
