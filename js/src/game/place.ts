import type { Frame } from "../protocol";

/** Names a position, for whatever lasts only as long as the board stays there. */
export const placeOf = ({ game, node }: Frame) => `${game} ${node}`;
