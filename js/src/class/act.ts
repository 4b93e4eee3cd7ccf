import type { Actor, Requests } from "../host/requests";
import type { ClassActions } from "../protocol";

export type Act = Actor<ClassActions>;
export type ClassRequests = Requests<ClassActions>;
