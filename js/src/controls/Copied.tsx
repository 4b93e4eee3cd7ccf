import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Copies a link, or other text, as soon as it is made, and shows it in case the browser would not. */
export function Copied({ made, label = "Link" }: { made: { link: string }; label?: string }) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Box = made.link.includes("\n") ? "textarea" : "input";
  const [outcome, setOutcome] = useState("");
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
    box.current?.scrollTo(0, 0);
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(made.link))
      // Without HTTPS there is no clipboard, but the older way copies what is selected.
      .then(
        () => true,
        () => document.execCommand("copy"),
      )
      .then((copied) => setOutcome(copied ? "Copied" : "Copy by hand"));
  }, [made]);
  return (
    <>
      <b role="status">{outcome}</b>
      <Box ref={box} aria-label={label} readOnly value={made.link} />
    </>
  );
}
