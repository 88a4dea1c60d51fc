// For those who ask for less motion, work in progress is shown as a still picture each second.
import type { Events } from "./protocol.ts";

const STILL_MS = 1000;

export class ReducedMotion {
  private readonly wanted = matchMedia("(prefers-reduced-motion: reduce)");
  private answering = true;
  private shownAt = 0;

  /** What the user does is answered at once. */
  noteInput(): void {
    this.answering = true;
  }

  /** Whether to draw now. A frame that is held back is asked for again as the work goes on. */
  allowsFrame({ wantsFrame, wait, showingResults }: Events): boolean {
    if (!wantsFrame) {
      this.answering &&= !showingResults;
      return false;
    }
    const now = performance.now();
    const held = !this.answering && wait !== undefined && now - this.shownAt < STILL_MS;
    if (held && this.wanted.matches) return false;
    this.shownAt = now;
    return true;
  }
}
