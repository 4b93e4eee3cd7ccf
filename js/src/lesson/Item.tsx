import { useLayoutEffect, useRef } from "preact/hooks";
import { mount, reveal } from "../game/mount";
import type { Actor } from "../host/requests";
import { frameSource, gameSource, labSource } from "../host/sources";
import type { Views } from "../host/views";
import { mountLab } from "../lab/mount";
import type { GameItem, LessonActions, LessonItem, ShownResult, ViewItem } from "../protocol";
import { mountQuiz } from "../quiz/mount";
import { mountResult } from "../result/mount";
import { Prose } from "./Prose";

interface Props<Shown> {
  item: Shown;
  views: Views;
  act: Actor<LessonActions>;
}

export function Item({ item, ...rest }: Props<LessonItem>) {
  return item.kind === "prose" ? <Prose pieces={item.pieces} /> : <Live item={item} {...rest} />;
}

function Live(props: Props<ViewItem | GameItem>) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountItem(root.current as HTMLElement, props), []);
  const { kind } = props.item;
  const isUnused = useRef(kind === "game" || kind === "lab");
  // Python cannot tell a look at a tab from what a board asks by itself.
  const use = (event: MouseEvent | KeyboardEvent) => {
    if (!isUnused.current || ("key" in event && ["Tab", "Shift"].includes(event.key))) return;
    isUnused.current = false;
    props.act("use");
    // The step's words have been read, and may have left the foot of the board out of sight.
    if (kind === "game") requestAnimationFrame(() => root.current && reveal(root.current));
  };
  return <div ref={root} data-kind={kind} onClickCapture={use} onKeyDownCapture={use} />;
}

function mountItem(element: HTMLElement, { item, views, act }: Props<ViewItem | GameItem>) {
  const { view } = item;
  switch (item.kind) {
    case "game": {
      const keep = (settings: GameItem["settings"]) => void act("board", { view, settings });
      return mount(element, gameSource(views.get(view), item.settings, keep));
    }
    case "lab":
      return mountLab(element, labSource(views.get(view)));
    case "quiz":
      return mountQuiz(element, frameSource(views.get(view)));
    case "result": {
      const { state, send, listen } = views.get<ShownResult>(view);
      return mountResult(element, { frame: () => state, send, listen });
    }
  }
}
