import type { Actor } from "../../host/requests";
import type { HostActions, HostFrame } from "../../protocol";

export interface Props {
  frame: HostFrame;
  act: Actor<HostActions>;
}
