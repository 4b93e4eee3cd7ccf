import { several } from "../controls/words";
import type { Actor, Requests } from "../host/requests";
import type { ClassActions } from "../protocol";

export type Act = Actor<ClassActions>;
export type ClassRequests = Requests<ClassActions>;

export const pupils = (count: number) => several(count, "pupil");
