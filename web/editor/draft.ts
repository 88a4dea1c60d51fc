// A document that is being written: its value, its history, and its copy in the browser.
import { button } from "./dom.ts";
import { storeDraft, storedDraft } from "./draft-store.ts";
import type { Sheet } from "./sheet.ts";

const MOST_UNDOS = 200;
/** A longer pause in typing begins a new step of Undo. */
const BURST_MS = 1500;

/** Unlike structuredClone(), this shares long texts between the steps of the history. */
function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (value === null || typeof value !== "object" || value instanceof Blob) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)])) as T;
}

export class Draft<T> {
  /** Never changed in place. */
  value: T;
  onStorageFailure: () => void = () => {};
  private readonly name: string;
  private readonly past: T[] = [];
  private readonly future: T[] = [];
  private readonly listeners: ((value: T) => void)[] = [];
  private readonly otherTabs: BroadcastChannel;
  private burst = { key: "", time: 0 };

  private constructor(name: string, value: T) {
    this.name = name;
    this.value = value;
    this.otherTabs = new BroadcastChannel(`posterior-lab draft ${name}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<T>) => {
      this.remember("another tab");
      this.show(data);
    };
  }

  /** What was last kept under this name, or else `fresh`. */
  static async open<T>(name: string, fresh: T): Promise<Draft<T>> {
    return new Draft(name, (await storedDraft<T>(name).catch(() => undefined)) ?? fresh);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  listen(listener: (value: T) => void): void {
    this.listeners.push(listener);
  }

  /** Changes in a row that have the same `burstKey`, as typing does, are undone together. */
  change(edit: (copy: T) => void, burstKey = ""): void {
    const copy = copyOf(this.value);
    edit(copy);
    this.replace(copy, burstKey);
  }

  replace(value: T, burstKey = ""): void {
    this.remember(burstKey);
    this.keep(value);
  }

  /** A change that the user did not make. It is made to the history too, so Undo leaves it. */
  amend(change: (value: T) => T): void {
    for (const steps of [this.past, this.future])
      steps.splice(0, steps.length, ...steps.map(change));
    this.keep(change(this.value));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.value);
    this.burst.key = "";
    this.keep(from.pop() as T);
  }

  private remember(key: string): void {
    const time = performance.now();
    if (!key || key !== this.burst.key || time - this.burst.time > BURST_MS)
      this.past.push(this.value);
    this.burst = { key, time };
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.future.length = 0;
  }

  private keep(value: T): void {
    storeDraft(this.name, value).catch(() => this.onStorageFailure());
    this.otherTabs.postMessage(value);
    this.show(value);
  }

  private show(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

/** Undo and Redo, which also answer to their keys while the sheet shows. */
export function undoButtons<T>(draft: Draft<T>, sheet: Sheet): HTMLButtonElement[] {
  const undo = button("Undo", () => draft.undo());
  const redo = button("Redo", () => draft.redo());
  // A button that is really disabled would lose the focus.
  const update = (): void => {
    undo.setAttribute("aria-disabled", String(!draft.canUndo));
    redo.setAttribute("aria-disabled", String(!draft.canRedo));
  };
  update();
  draft.listen(update);
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    if (!sheet.shown || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) draft.redo();
    else draft.undo();
  });
  return [undo, redo];
}
