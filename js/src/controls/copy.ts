/** Copies `text`, which must also be selected on the page. Gives what to tell the user. */
export async function copySelected(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied";
  } catch {
    // Without HTTPS there is no clipboard, but the older way copies what is selected.
    return document.execCommand("copy") ? "Copied" : "Copy by hand";
  }
}
