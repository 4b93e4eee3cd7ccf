import { expect, test, vi } from "vitest";
import widget from "../src/game/entry";
import { mount } from "../src/game/mount";

vi.mock("../src/game/mount");

test("a frame is read with its own board and backup, in whichever order they are set", async () => {
  const traits: Record<string, string> = {};
  const listeners: Record<string, () => void> = {};
  const model = {
    get: (name: string) => traits[name],
    on: (event: string, listener: () => void) => Object.assign(listeners, { [event]: listener }),
  };
  widget.render({ model } as never);
  const source = vi.mocked(mount).mock.calls[0][1];
  const read = vi.fn(() => [source.frame(), source.board(), source.backup?.()]);
  source.listen(read, () => {});
  for (const name of ["_frame", "_board", "_backup"]) {
    traits[name] = "new";
    listeners[`change:${name}`]?.();
  }
  await Promise.resolve();
  expect(read).toHaveLastReturnedWith(["new", "new", "new"]);
});
