import { ClassView } from "../../class/ClassView";
import type { Requests } from "../../host/requests";
import type { ClassFrame, SeatsFrame, ShownActivity } from "../../protocol";
import { Seats } from "../table/Seats";

// biome-ignore lint/suspicious/noExplicitAny: each activity has actions of its own
type ActivityRequests = Requests<any>;

export function Activity(props: { activity: ShownActivity; requests: ActivityRequests }) {
  const { activity, requests } = props;
  const frame: unknown = activity.frame;
  switch (activity.kind) {
    case "lesson":
      return <ClassView frame={frame as ClassFrame} requests={requests} />;
    case "table":
      return <Seats frame={frame as SeatsFrame} requests={requests} />;
  }
}
