import { useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import type { Requests } from "./requests";
import type { ClassResults, Frame } from "./shapes";

const MOST_BYTES = 5_000_000; // a larger message would close the kernel's connection
const HINT = "Hand-in codes, one on each line, or cells copied from a spreadsheet";

interface Props {
  frame: Frame;
  requests: Requests;
  results: ClassResults | null;
  hidden: boolean;
}

export function PasteBox({ frame, requests, results, hidden }: Props) {
  const [text, setText] = useState("");
  const opener = useRef<HTMLInputElement>(null);
  // What was last sent, so that an answer to a question about it can go with it again.
  const sent = useRef<{ fields: object; file?: ArrayBuffer }>({ fields: {} });
  const pool = (fields: object, file?: ArrayBuffer) => {
    sent.current = { fields, file };
    requests.act("pool", fields, file);
  };
  const tooLarge = () => requests.explain("That is larger than the limit of 5 MB.");
  const paste = (data: string) => {
    setText(data);
    if (new Blob([data]).size > MOST_BYTES) tooLarge();
    else pool({ data });
  };
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && file.size > MOST_BYTES) tooLarge();
    else if (file) pool({}, await file.arrayBuffer());
    input.value = ""; // so that the same file, corrected, can be opened again
  };
  const { trouble } = requests;
  return (
    <section class="mj-paste" hidden={hidden}>
      <h3>
        The class's rolls
        {frame.code && !text.includes(frame.code) && (
          <Button class="mj-quiet" onPress={() => paste(`${text}\nMine: ${frame.code}`.trim())}>
            Add mine
          </Button>
        )}
      </h3>
      <textarea
        aria-label="The class's rolls"
        placeholder={HINT}
        spellcheck={false}
        wrap={text ? "off" : "soft"}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="mj-batches">
        <Button
          class="mj-roll"
          whyNot={!text.trim() && "Paste some rolls into the box first."}
          onPress={() => paste(text)}
        >
          Pool them
        </Button>
        <Button onPress={() => opener.current?.click()}>Open a file</Button>
      </div>
      <input
        ref={opener}
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      {trouble?.choices ? (
        <div class="mj-doubt" role="alert">
          <p>{trouble.error} Which is it?</p>
          {trouble.choices.map(([label, settled]) => (
            <Button
              key={label}
              onPress={() => pool({ ...sent.current.fields, ...settled }, sent.current.file)}
            >
              {label}
            </Button>
          ))}
        </div>
      ) : (
        results && <Reading results={results} />
      )}
    </section>
  );
}

function Reading({ results: { summary, reading, problems } }: { results: ClassResults }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="mj-reading" role="status" tabIndex={0}>
      <b>{summary}</b>
      <p>{reading}</p>
      {problems.map((problem, n) => (
        <p key={n} class="mj-doubt">
          {problem}
        </p>
      ))}
    </div>
  );
}
