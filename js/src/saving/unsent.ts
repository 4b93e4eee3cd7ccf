// Typed text stays in the tab until Python has it, through a restart or a reload.
// A lab's or a quiz's key begins with the id of the work, so the next pupil gets none of it.

export function unsentText(key: string): string {
  try {
    return sessionStorage.getItem(`monojr-unsent ${key}`) ?? "";
  } catch {
    return "";
  }
}

export function holdText(key: string, text: string): void {
  try {
    sessionStorage.removeItem(`monojr-unsent ${key}`);
    if (text.trim()) sessionStorage.setItem(`monojr-unsent ${key}`, text);
  } catch {
    // The storage is full, or a sandboxed frame has none. The text then lasts until a reload.
  }
}
