import type { Actor, Requests } from "../host/requests";
import type { LabActions, LabFrame } from "../protocol";

export type Act = Actor<LabActions>;
export type LabRequests = Requests<LabActions>;

export interface LabProps {
  frame: LabFrame;
  act: Act;
}
