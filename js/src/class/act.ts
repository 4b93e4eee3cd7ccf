import type { Actor, Requests } from "../host/requests";
import type { ClassActions, LiveClassActions } from "../protocol";

/** Only a frame that is `live` offers those of a live class. */
export type Actions = ClassActions & LiveClassActions;
export type Act = Actor<Actions>;
export type ClassRequests = Requests<Actions>;
