// Long texts and files go in parts, so that no task holds up the page.
import type { Bytes } from "./files.ts";

export const PART_BYTES = 1 << 19;
const TASK_MS = 8;

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** Await what this gives at each turn of a long loop. It ends the task once that has had its time. */
export function pacer(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < TASK_MS) return;
    await nextTask();
    start = performance.now();
  };
}

/** Gives all that `parts` makes, over as many tasks as that takes. */
export async function gather<T>(parts: Iterable<T>): Promise<T[]> {
  const all: T[] = [];
  const pause = pacer();
  for (const part of parts) {
    all.push(part);
    await pause();
  }
  return all;
}

export const sizeOf = (parts: Bytes[]): number =>
  parts.reduce((size, part) => size + part.length, 0);

export async function joined(parts: Bytes[]): Promise<Bytes> {
  const whole = new Uint8Array(sizeOf(parts));
  const pause = pacer();
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
    await pause();
  }
  return whole;
}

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

export function* blobsOf(bytes: Bytes): Generator<Blob> {
  for (let at = 0; at < bytes.length; at += PART_BYTES)
    yield new Blob([bytes.subarray(at, at + PART_BYTES)]);
}

export async function* partsOfBlob(blob: Blob): AsyncGenerator<Bytes> {
  for (let at = 0; at < blob.size; at += PART_BYTES)
    yield new Uint8Array(await blob.slice(at, at + PART_BYTES).arrayBuffer());
}
