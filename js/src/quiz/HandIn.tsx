import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../blocks/download";
import { Button } from "../controls/Button";
import { Copied } from "../controls/Copied";
import type { HandedIn } from "../protocol";
import { endPauses } from "../saving/pause";
import type { Act } from "./act";

interface Props {
  act: Act;
  onRefused?: () => void;
  /** More to offer once the work is handed in. */
  children?: ComponentChildren;
}

export function HandIn({ act, onRefused, children }: Props) {
  const [saved, setSaved] = useState<HandedIn | null>(null);
  const [copied, setCopied] = useState<{ text: string } | null>(null);
  /** A copy is made afresh too, since the pupil may have gone on working. */
  const make = async () => {
    endPauses();
    const made = (await act("handIn")).answer as HandedIn | undefined;
    if (!made) onRefused?.();
    return made ?? null;
  };
  const show = (made: HandedIn | null) => {
    setSaved(made);
    setCopied(null);
  };
  const save = async () => {
    const made = await make();
    if (made) download(made.name, made.text);
    show(made);
  };
  const copy = async () => {
    const made = await make();
    if (made) setCopied({ text: made.text });
  };
  return (
    <div class="mj-hand-in">
      <Button class="mj-start" onPress={save}>
        Hand in
      </Button>
      <div class="mj-handed">
        <div role="status">
          {saved && (
            <>
              <p>
                <b>{saved.name}</b> is in your downloads. Give that file to your teacher.
              </p>
              <p>{saved.holds} If you do more, hand in again.</p>
              {saved.cautions.map((caution) => (
                <p key={caution}>
                  <b>{caution}</b>
                </p>
              ))}
            </>
          )}
        </div>
        {saved && (
          <div class="mj-work-row">
            <Button onPress={copy}>Copy as text</Button>
            <Button onPress={() => show(null)}>Close</Button>
            {children}
            {copied && <Copied made={copied} label="Your hand-in" />}
          </div>
        )}
        {copied && <p>Paste all of it into your teacher's form or chat.</p>}
      </div>
    </div>
  );
}
