import type { Actor } from "../host/requests";
import type { QuizActions } from "../protocol";

export type Act = Actor<QuizActions>;

export interface CardProps<Card> {
  card: Card;
  act: Act;
}
