// What a device keeps: the room's code, and a secret by which the host knows it.
// A tab has its own copy, so a reload asks nothing, and two tabs can be two people.

import { read, write } from "../page/storage";

export interface Kept {
  code: string;
  device: string;
  name?: string;
  isBack?: boolean;
}

const KEY = `monojr-room ${location.pathname}`;
const SHORT = 6; // letters in the code that people type

export const shortCode = (code: string) => code.slice(0, SHORT);

export function newDevice(code: string): Kept {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return { code, device: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

export const inThisTab = (): Kept | null => read(() => sessionStorage, KEY);

/** Whoever last got into that room from this browser. */
export const lastIn = (code: string): Kept | null => read(() => localStorage, keyOf(code));

export const lastCode = (): string => read<string>(() => localStorage, KEY) ?? "";

export function keepInTab(kept: Kept | null): void {
  write(() => sessionStorage, KEY, kept);
}

export function keepInBrowser(kept: Kept): void {
  write(() => localStorage, keyOf(kept.code), kept);
  write(() => localStorage, KEY, kept.code);
}

export function forget({ code, device }: Kept): void {
  if (lastIn(code)?.device === device) write(() => localStorage, keyOf(code), null);
}

const keyOf = (code: string) => `${KEY} ${shortCode(code)}`;
