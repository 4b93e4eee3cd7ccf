import type { Scene } from "../protocol";

/** What an open editor borrows from the table. Each method returns the way to give it back. */
export class Editors {
  /** The position editor's scene, shown in place of the game's. */
  draft: Scene | null = null;
  onTap: ((square: number) => void) | null = null;
  /** While there are any, bots wait. */
  holds = 0;

  constructor(private readonly changed: () => void) {}

  hold(): () => void {
    return this.borrow(
      () => this.holds++,
      () => this.holds--,
    );
  }

  showDraft(scene: Scene | null): () => void {
    return this.borrow(
      () => Object.assign(this, { draft: scene }),
      () => Object.assign(this, { draft: null }),
    );
  }

  takeTaps(onTap: (square: number) => void): () => void {
    this.onTap = onTap;
    return () => Object.assign(this, { onTap: null });
  }

  /** Editors call this from their effects, in the middle of a drawing, so the next one must wait. */
  private borrow(take: () => void, giveBack: () => void): () => void {
    take();
    queueMicrotask(this.changed);
    return () => {
      giveBack();
      queueMicrotask(this.changed);
    };
  }
}
