// Typed text stays in the tab until Python has it, through a restart or a reload.
// A lab's or a quiz's key begins with the id of the work, so the next pupil gets none of it.

let prefix = "monojr-unsent ";

/** For a tab that pupils take turns at. Call it before anything is drawn. */
export function holdTextFor(pupil: string): void {
  prefix = `monojr-unsent-${pupil} `;
}

export function unsentText(key: string): string {
  try {
    return sessionStorage.getItem(prefix + key) ?? "";
  } catch {
    return "";
  }
}

export function holdText(key: string, text: string): void {
  try {
    sessionStorage.removeItem(prefix + key);
    if (text.trim()) sessionStorage.setItem(prefix + key, text);
  } catch {
    // The storage is full, or a sandboxed frame has none. The text then lasts until a reload.
  }
}
