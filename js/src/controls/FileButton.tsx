import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  class?: string;
  /** The endings of the files that are offered, such as ".csv,.txt". By default, any. */
  accept?: string;
  /** It asks for a folder, and gives all that is in it. */
  folder?: boolean;
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, folder, onPick, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple
        hidden
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // so that the same ones, once changed, can be chosen again
          if (files.length) onPick(files);
        }}
      />
    </>
  );
}
