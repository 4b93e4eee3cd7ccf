import type { Actor, Requests } from "../host/requests";
import type { ClassActions } from "../protocol";

export type Act = Actor<ClassActions>;
export type ClassRequests = Requests<ClassActions>;

export const pupils = (count: number) =>
  count === 1 ? "1 pupil" : `${count.toLocaleString("en-US")} pupils`;
