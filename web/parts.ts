// Long texts and files go in parts, so that no task holds up the page.
import type { Bytes } from "./files.ts";

export const PART_BYTES = 1 << 21;
const TASK_MS = 8;

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** Gives all that `parts` makes, over as many tasks as that takes. */
export async function gather<T>(parts: Iterable<T>): Promise<T[]> {
  const all: T[] = [];
  let start = performance.now();
  for (const part of parts) {
    all.push(part);
    if (performance.now() - start < TASK_MS) continue;
    await nextTask();
    start = performance.now();
  }
  return all;
}

export const sizeOf = (parts: Bytes[]): number =>
  parts.reduce((size, part) => size + part.length, 0);

export function* partsOfText(text: string): Generator<Bytes> {
  const encoder = new TextEncoder();
  for (let at = 0; at < text.length; ) {
    const last = at + PART_BYTES - 1;
    // The two halves of a surrogate pair stay together.
    const end = last + ((text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1);
    yield encoder.encode(text.slice(at, end));
    at = end;
  }
}

export async function* partsOfBlob(blob: Blob): AsyncGenerator<Bytes> {
  for (let at = 0; at < blob.size; at += PART_BYTES)
    yield new Uint8Array(await blob.slice(at, at + PART_BYTES).arrayBuffer());
}
