import { ClassView } from "../../class/ClassView";
import type { Requests } from "../../host/requests";
import type { ClassFrame, ShownActivity } from "../../protocol";

// biome-ignore lint/suspicious/noExplicitAny: each activity has actions of its own
export type ActivityRequests = Requests<any>;

export function Activity(props: { activity: ShownActivity; requests: ActivityRequests }) {
  const { activity, requests } = props;
  const frame: unknown = activity.frame;
  switch (activity.kind) {
    case "lesson":
      return <ClassView frame={frame as ClassFrame} requests={requests} />;
    case "table":
      return null;
  }
}
