// How a view hears from Python when it is a notebook's widget.

import type { AnyModel } from "@anywidget/types";
import type { FrameSource, Reply } from "../protocol";

/** Returns a function that stops listening. */
export function listenTo(
  model: AnyModel,
  traits: string[],
  changed: () => void,
  replied: (reply: Reply) => void,
): () => void {
  for (const trait of traits) model.on(`change:${trait}`, changed);
  model.on("msg:custom", replied);
  return () => {
    for (const trait of traits) model.off(`change:${trait}`, changed);
    model.off("msg:custom", replied);
  };
}

/** The frame is in `trait`. A change to any of the `others` draws it again too. */
export function widgetSource<Shown>(
  model: AnyModel,
  trait: string,
  ...others: string[]
): FrameSource<Shown> {
  return {
    frame: () => model.get(trait),
    send: (message, files) => model.send(message, undefined, files),
    listen: (changed, replied) => listenTo(model, [trait, ...others], changed, replied),
  };
}
