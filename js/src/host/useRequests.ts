import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../controls/redraw";
import { Requests } from "./requests";
import type { View } from "./views";

/**
 * Draws again at each update of the view, and each reply.
 * If it `forgetsTrouble`, an update also takes away any complaint, which was about the old frame.
 */
export function useRequests<Actions>(view: View<unknown>, { forgetsTrouble = false } = {}) {
  const redraw = useRedraw();
  const requests = useMemo(() => new Requests<Actions>(view.send, redraw), [view]);
  useLayoutEffect(() => {
    const changed = forgetsTrouble ? () => requests.explain(null) : redraw;
    const stopListening = view.listen(changed, requests.hear);
    return () => {
      stopListening();
      requests.close();
    };
  }, [requests]);
  return requests;
}
