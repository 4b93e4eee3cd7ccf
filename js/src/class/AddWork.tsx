import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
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
  const addFiles = (files: File[]) => add(picked(files));
  const addText = async () => {
    if (await add(text)) setText((now) => now.replace(text, ""));
  };
  return (
    <section class="mj-add-work" hidden={hidden} aria-label="Add hand-ins">
      <div>
        <h3>Drop your pupils' hand-ins here</h3>
        <p>They can be files, a folder or a zip.</p>
        <div class="mj-class-row">
          <FileButton class="mj-start" onPick={addFiles}>
            Choose files
          </FileButton>
          <FileButton folder onPick={addFiles}>
            Choose a folder
          </FileButton>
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
