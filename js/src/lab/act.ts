import type { Actor, Requests } from "../host/requests";
import type { LabActions, WholeFrame } from "../protocol";

export type Act = Actor<LabActions>;
export type LabRequests = Requests<LabActions>;

export interface LabProps<Frame = WholeFrame> {
  frame: Frame;
  act: Act;
}
