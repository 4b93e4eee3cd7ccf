import { useRef } from "preact/hooks";
import { Button } from "../Button";
import type { Viewer } from "../viewer";

const MOST_MEGABYTES = 7; // Jupyter's server drops a message of 10, and Base64 adds a third

export function FileMenu({ viewer, onSetUp }: { viewer: Viewer; onSetUp: () => void }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  const items: [string, () => void][] = [
    ["Save this game", () => viewer.files.saveRecord()],
    ["Open a saved game…", () => picker.current?.click()],
    ["Export as a web page", () => viewer.files.save("page")],
    ["Export without names", () => viewer.files.save("nameless")],
    ["Printable transcript", () => viewer.files.save("transcript")],
    ["Set up a position", onSetUp],
  ];
  return (
    <details
      class="mj-menu"
      ref={menu}
      onKeyDown={(event) => event.key === "Escape" && close()}
      onFocusOut={(event) => {
        if (event.relatedTarget && !menu.current?.contains(event.relatedTarget as Node)) close();
      }}
    >
      <summary class="mj-button">File</summary>
      <div>
        {items.map(([label, act]) => (
          <Button
            key={label}
            onPress={() => {
              close();
              menu.current?.querySelector("summary")?.focus();
              act();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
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
    </details>
  );
}

function open(viewer: Viewer, file: File): void {
  if (file.size > MOST_MEGABYTES * 1_000_000) {
    viewer.explain(`This button takes files of up to ${MOST_MEGABYTES} MB. Use mj.load in a cell.`);
    return;
  }
  const reader = new FileReader();
  reader.onerror = () => viewer.explain(`${file.name} could not be read.`);
  reader.onload = () =>
    viewer.link.tell({ action: "open", value: `${reader.result}`.split(",")[1] ?? "" });
  reader.readAsDataURL(file);
}
