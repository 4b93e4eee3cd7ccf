import type { Actor, Requests } from "../host/requests";
import type { DiceFrame, LabActions, WholeFrame } from "../protocol";

export type Act = Actor<LabActions>;
export type LabRequests = Requests<LabActions>;

/** Python refuses a guest all that is not listed. */
export const can = (frame: DiceFrame, action: keyof LabActions) =>
  frame.can?.includes(action) ?? true;

export interface LabProps<Frame = WholeFrame> {
  frame: Frame;
  act: Act;
}
