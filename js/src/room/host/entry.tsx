import type { Render } from "@anywidget/types";
import { widgetSource } from "../../host/widget";
import type { Heartbeat, HostFrame } from "../../protocol";
import { mountHost } from "./mount";

const LOST_AFTER = 7000; // three heartbeats, and a little more

/** Jupyter does not tell a widget that its kernel has gone, so Python keeps saying that it has not. */
const render: Render = ({ model, el }) => {
  const source = widgetSource<HostFrame>(model, "_frame");
  const redraws = new Set<() => void>();
  let lost = false;
  let link: string | undefined;
  const show = (nowLost: boolean, nowLink = link) => {
    if (nowLost === lost && nowLink === link) return;
    [lost, link] = [nowLost, nowLink];
    for (const redraw of redraws) redraw();
  };
  const wait = () => setTimeout(() => show(true), LOST_AFTER);
  let timer = wait();
  const hear = ({ teacherLink }: Partial<Heartbeat>) => {
    clearTimeout(timer);
    timer = wait();
    show(false, teacherLink);
  };
  model.on("msg:custom", hear);
  const remove = mountHost(el, {
    ...source,
    lost: () => lost,
    teacherLink: () => link,
    listen(changed, replied) {
      redraws.add(changed);
      return source.listen(changed, replied);
    },
  });
  return () => {
    clearTimeout(timer);
    model.off("msg:custom", hear);
    remove();
  };
};

export default { render };
