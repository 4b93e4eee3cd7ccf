import type { Views } from "../host/views";

export function TableRoom(_: { views: Views }) {
  return null;
}
