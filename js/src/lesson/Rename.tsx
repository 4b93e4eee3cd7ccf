import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { NameBox } from "../controls/NameBox";
import type { Actor } from "../host/requests";
import type { LessonActions, LessonFrame } from "../protocol";

export const LONGEST_NAME = 200;

export function Rename({ frame, act }: { frame: LessonFrame; act: Actor<LessonActions> }) {
  const [typed, setTyped] = useState<string | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const [isOpen, wasOpen] = [typed !== null, useRef(false)];
  useEffect(() => {
    if (isOpen || wasOpen.current)
      root.current?.querySelector<HTMLElement>("input, button")?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);
  const keep = async (name: string) => (await act("name", name)).error || setTyped(null);
  return (
    <div class="mj-lesson-name" ref={root}>
      {typed !== null ? (
        <>
          <NameBox
            aria-label="Your name"
            maxLength={LONGEST_NAME}
            value={typed}
            onType={setTyped}
            onEnter={keep}
          />
          <Button onPress={() => keep(typed)}>Change it</Button>
          <Button onPress={() => setTyped(null)}>Leave it</Button>
        </>
      ) : (
        <>
          <span>
            Your name: <bdi>{frame.pupil}</bdi>
          </span>
          <Button class="mj-lesson-quiet" onPress={() => setTyped(frame.pupil)}>
            Fix my name
          </Button>
        </>
      )}
    </div>
  );
}
