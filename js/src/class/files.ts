// Getting files from a drop or a picker to Python.

import { MOST_BYTES } from "../host/requests";
import type { WorkSource } from "../protocol";
import type { Act } from "./act";

const MOST_FILES = 5_000;

export type Found = [path: string, file: File | null];

export const picked = (files: Iterable<File> | null): Found[] =>
  [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

/** It must be called during the event, after which the browser empties the transfer. */
export async function dropped({ items }: DataTransfer): Promise<Found[]> {
  const found: Found[] = [];
  const walk = async (entry: FileSystemEntry): Promise<void> => {
    const path = entry.fullPath.slice(1);
    try {
      if (entry.isFile) found.push([path, await fileOf(entry as FileSystemFileEntry)]);
      else
        for await (const inner of within(entry as FileSystemDirectoryEntry)) {
          if (found.length > MOST_FILES) return;
          await walk(inner);
        }
    } catch {
      found.push([path, null]);
    }
  };
  const tops = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  for (const [entry, file] of tops) {
    if (entry?.isDirectory) await walk(entry);
    else if (file) found.push([file.name, file]);
  }
  return found;
}

const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((got, failed) => entry.file(got, failed));

/** A reader gives only a hundred at a time. */
async function* within(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((got, failed) =>
      reader.readEntries(got, failed),
    );
    if (!some.length) return;
    yield* some;
  }
}

/** In as many messages as it takes. Gives what went wrong, if anything did. */
export async function sendFiles(found: Found[], act: Act): Promise<string | null> {
  if (!found.length) return "There are no files in that.";
  if (found.length > MOST_FILES) return "That has over 5,000 files. Choose a smaller folder.";
  let [sources, buffers, bytes]: [WorkSource[], ArrayBuffer[], number] = [[], [], 0];
  for (const [name, file] of found) {
    const large = !!file && file.size > MOST_BYTES;
    const data = large ? null : await file?.arrayBuffer().catch(() => null);
    if (data && bytes + data.byteLength > MOST_BYTES) {
      const { error } = await act("add", sources, buffers);
      if (error) return error;
      [sources, buffers, bytes] = [[], [], 0];
    }
    sources.push(data ? { name } : { name, refused: large ? "large" : "unreadable" });
    if (data) buffers.push(data);
    bytes += data?.byteLength ?? 0;
  }
  return (await act("add", sources, buffers)).error;
}

export async function sendText(text: string, act: Act): Promise<string | null> {
  if (new Blob([text]).size > MOST_BYTES) return "That is over 5 MB. Paste it in smaller parts.";
  return (await act("add", [{ name: "", text }])).error;
}
