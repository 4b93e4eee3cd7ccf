import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { type Found, picked } from "./files";

export type Add = (work: Found[] | string) => Promise<boolean>;

interface Props {
  add: Add;
  hidden: boolean;
  /** Pasted text has names in it. */
  masked: boolean;
}

export function AddWork({ add, hidden, masked }: Props) {
  const [text, setText] = useState("");
  const addText = async () => {
    if (await add(text)) setText((now) => now.replace(text, ""));
  };
  return (
    <section class="mj-add-work" hidden={hidden} aria-label="Add hand-ins">
      <div>
        <h3>Drop your pupils' hand-ins here</h3>
        <p>They can be files, a folder or a zip.</p>
        <div class="mj-class-row">
          <Picker label="Choose files" add={add} />
          <Picker label="Choose a folder" add={add} folder />
        </div>
      </div>
      <div>
        <textarea
          aria-label="Pasted hand-ins"
          placeholder="Or paste hand-ins from a form or a chat, as many as you like"
          spellcheck={false}
          data-masked={masked}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button
          whyNot={!text.trim() && "Paste some hand-ins into the box first."}
          onPress={addText}
        >
          Add the pasted text
        </Button>
      </div>
    </section>
  );
}

function Picker({ label, add, folder }: { label: string; add: Add; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class={folder ? "" : "mj-start"} onPress={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const found = picked(currentTarget.files);
          currentTarget.value = ""; // so that the same folder, with more in it, can be chosen again
          if (found.length) add(found);
        }}
      />
    </>
  );
}
