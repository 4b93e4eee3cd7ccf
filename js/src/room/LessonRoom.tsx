import type { Views } from "../host/views";

export function LessonRoom(_: { views: Views }) {
  return null;
}
