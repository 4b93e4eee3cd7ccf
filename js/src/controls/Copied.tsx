import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copySelected } from "./copy";

/** Copies a link, or other text, as soon as it is made, and shows it in case the browser would not. */
export function Copied({ made, label = "Link" }: { made: { text: string }; label?: string }) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Box = made.text.includes("\n") ? "textarea" : "input";
  const [outcome, setOutcome] = useState("");
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
    box.current?.scrollTo(0, 0);
    copySelected(made.text).then(setOutcome);
  }, [made]);
  return (
    <>
      <b role="status">{outcome}</b>
      <Box ref={box} aria-label={label} readOnly value={made.text} />
    </>
  );
}
