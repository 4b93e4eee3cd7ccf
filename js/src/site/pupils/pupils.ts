// Who has worked on a lesson in this browser, and who is at this tab. Python keeps the work itself.

export interface Pupil {
  /** It names the pupil's folder. */
  id: string;
  name: string;
  /** When they last worked here. */
  time: number;
}

const AT_THIS_TAB = "monojr-pupil";
const AWAY = 20 * 60_000; // after so long, whoever is at the tab may be the next pupil

/** Capitals and spacing do not matter, as in a quiz. */
const plain = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

export class Pupils {
  private readonly prefix: string;

  /** Two sites may share a server. Each pupil has a key, so that two tabs never write to one. */
  constructor(site: string, lesson: string) {
    this.prefix = `monojr-pupil ${site} ${lesson} `;
  }

  /** Latest first. */
  called(name: string): Pupil[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => attempt<Pupil>(() => JSON.parse(localStorage[key])) ?? [])
      .filter((pupil) => plain(`${pupil.name}`) === plain(name))
      .sort((one, other) => other.time - one.time);
  }

  fresh(name: string): Pupil {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(16)).join("-");
    return { id, name, time: Date.now() };
  }

  /** Says whether the pupil can be found again. */
  remember(pupil: Pupil): boolean {
    const text = JSON.stringify({ ...pupil, time: Date.now() });
    attempt(() => sessionStorage.setItem(AT_THIS_TAB, this.prefix + text));
    attempt(() => localStorage.setItem(this.prefix + pupil.id, text));
    return !!attempt(() => localStorage.getItem(this.prefix + pupil.id));
  }

  /** Only a reload keeps the pupil. A link, Back or a copy of the tab may be someone else's. */
  stillHere(): Pupil | undefined {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const held = attempt(() => sessionStorage.getItem(AT_THIS_TAB));
    if (visit?.type === "reload" && held?.startsWith(this.prefix)) {
      const pupil: Pupil = JSON.parse(held.slice(this.prefix.length));
      if (Date.now() - pupil.time < AWAY) return pupil;
    }
    this.leave();
  }

  leave(): void {
    attempt(() => sessionStorage.removeItem(AT_THIS_TAB));
  }
}

/** It goes by the clock, since no timer runs while a lid is shut. */
export function whenLeftAlone(then: () => void): void {
  let used = Date.now();
  const look = () => Date.now() - used > AWAY && then();
  const use = () => {
    look();
    used = Date.now();
  };
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, use, true);
  setInterval(look, 1000);
}

/** Storage may be full or forbidden. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
