import { useRef, useState } from "preact/hooks";
import { Menu } from "../controls/Menu";
import type { Viewer } from "../game/viewer";
import { Share } from "./Share";

const MOST_MEGABYTES = 7; // Jupyter's server drops a message of 10, and Base64 adds a third

export function FileMenu({ viewer, onSetUp }: { viewer: Viewer; onSetUp: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [sharing, setSharing] = useState(false);
  const { address } = viewer.source;
  const hidden = viewer.replayer.whyHidden("all");
  const items: [string, () => void][] = [
    [
      viewer.frame.simulated ? "Save our game" : "Save this game",
      () => viewer.files.saveRecord(viewer.drafts.ours),
    ],
    ["Open a saved game…", () => picker.current?.click()],
    ["Export as a web page", () => viewer.export("page")],
    ["Export without names", () => viewer.export("nameless")],
    ["Printable transcript", () => (hidden ? viewer.explain(hidden) : viewer.export("transcript"))],
    ["Set up a position", onSetUp],
  ];
  if (address && !viewer.frame.simulated)
    items.unshift(["Share this game", () => setSharing(true)]);
  return (
    <>
      <Menu label="File" items={items}>
        <input
          type="file"
          accept=".json,application/json"
          hidden
          ref={picker}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) open(viewer, input.files[0]);
            input.value = "";
          }}
        />
      </Menu>
      {address && sharing && <Share {...{ viewer, address }} onClose={() => setSharing(false)} />}
    </>
  );
}

function open(viewer: Viewer, file: File): void {
  if (file.size > MOST_MEGABYTES * 1_000_000) {
    viewer.explain(`That file is too large: the board opens up to ${MOST_MEGABYTES} MB.`);
    return;
  }
  const reader = new FileReader();
  reader.onerror = () => viewer.explain(`${file.name} could not be read.`);
  reader.onload = () =>
    viewer.connection.tell({ action: "open", value: `${reader.result}`.split(",")[1] ?? "" });
  reader.readAsDataURL(file);
}
