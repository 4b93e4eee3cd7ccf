import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { MOST_BYTES } from "../host/requests";
import type { ClassResults, RollsSource, WholeFrame } from "../protocol";
import { holdText, unsentText } from "../saving/unsent";
import type { LabRequests } from "./act";

const HINT = "Hand-in codes, typed tallies, or cells copied from a spreadsheet";

interface Props {
  frame: WholeFrame;
  requests: LabRequests;
  results: ClassResults | null;
  hidden: boolean;
  onAdded: () => void;
}

/** Each paste or file adds to the class. Python keeps them, so they outlive the page. */
export function PasteBox({ frame, requests, results, hidden, onAdded }: Props) {
  const [text, setText] = useState(() => unsentText(frame.work));
  useLayoutEffect(() => holdText(frame.work, text), [text]);

  const add = async (sources: RollsSource[], files: Blob[] = []) => {
    if (new Blob([...sources.map(({ data }) => data ?? ""), ...files]).size > MOST_BYTES) {
      requests.explain("That is larger than the limit of 5 MB.");
      return false;
    }
    const buffers = await Promise.all(files.map((file) => file.arrayBuffer()));
    const { error } = await requests.act("pool", sources, buffers);
    if (!error) onAdded();
    return !error;
  };
  const addText = async () => {
    if (await add([{ name: "", data: text }])) setText((now) => now.replace(text, ""));
  };
  const addFiles = (files: File[]) => {
    const names = files.map(({ name }) => ({ name }));
    add(names, files);
  };

  const { code } = frame;
  return (
    <section class="mj-paste" hidden={hidden}>
      <h3>
        The class's rolls
        {code && (
          <Button class="mj-quiet" onPress={() => add([{ name: "Mine", data: code }])}>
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
          onPress={addText}
        >
          Add to the class
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.xlsx" onPick={addFiles}>
          Add files
        </FileButton>
      </div>
      {results && <Reading results={results} />}
    </section>
  );
}

function Reading({ results: { summary, remark, problems } }: { results: ClassResults }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="mj-reading" role="status" tabIndex={0}>
      <b>{summary}</b>
      {problems.map((problem, n) => (
        <p key={n} class="mj-doubt">
          {problem}
        </p>
      ))}
      {remark && <p>{remark}</p>}
    </div>
  );
}
