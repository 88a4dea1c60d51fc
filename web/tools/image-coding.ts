// Codes binarized images as src/io/image_coding.hpp describes. The decoder there mirrors this file.
import { INK_FROM, PIXELS, SIDE } from "./mnist.ts";

const NUMBER_BITS = 5;
const NUMBERS = 1 << NUMBER_BITS;
const ADAPTATION_SHIFT = 5;
const CONTEXT_BITS = 12;

/** For each context, the chance of a 0, in 65,536ths. */
const evenChances = (contexts: number) => new Uint16Array(contexts).fill(0x8000);

class RangeEncoder {
  // The low end of the range is a long fraction: `bytes`, and then the 32 bits of `low`.
  private readonly bytes: number[] = [];
  private low = 0;
  private range = 2 ** 32 - 1;

  bit(chances: Uint16Array, context: number, bit: number): void {
    const chance = chances[context] ?? 0;
    const split = (this.range >>> 16) * chance;
    if (bit) {
      this.low += split;
      this.range -= split;
      chances[context] = chance - (chance >> ADAPTATION_SHIFT);
    } else {
      this.range = split;
      chances[context] = chance + ((0xffff - chance) >> ADAPTATION_SHIFT);
    }
    if (this.low >= 2 ** 32) this.carry();
    for (; this.range < 2 ** 24; this.range *= 256) this.shiftOut();
  }

  number(chances: Uint16Array, context: number, value: number): void {
    for (let place = NUMBER_BITS - 1; place >= 0; place--) {
      const soFar = (NUMBERS + value) >> (place + 1);
      this.bit(chances, context * NUMBERS + soFar, (value >> place) & 1);
    }
  }

  finish(): Uint8Array {
    for (let i = 0; i < 4; i++) this.shiftOut();
    return Uint8Array.from(this.bytes);
  }

  private carry(): void {
    this.low -= 2 ** 32;
    let last = this.bytes.length - 1;
    while (this.bytes[last] === 255) this.bytes[last--] = 0;
    this.bytes[last] = (this.bytes[last] ?? 0) + 1;
  }

  private shiftOut(): void {
    this.bytes.push(this.low >>> 24);
    this.low = (this.low & 0xffffff) * 256;
  }
}

/** The smallest box around an image's ink, with each of its rows as bits, the leftmost lowest. */
function boxOfInk(grey: Uint8Array) {
  const rows: number[] = [];
  let columns = 0;
  for (let y = 0; y < SIDE; y++) {
    let row = 0;
    for (let x = 0; x < SIDE; x++) row |= Number((grey[y * SIDE + x] ?? 0) >= INK_FROM) << x;
    rows.push(row);
    columns |= row;
  }
  if (columns === 0) return { top: 0, left: 0, width: 0, rows: [] };
  const top = rows.findIndex(Boolean);
  const left = 31 - Math.clz32(columns & -columns);
  const inked = rows.slice(top, rows.map(Boolean).lastIndexOf(true) + 1);
  return { top, left, width: 32 - Math.clz32(columns) - left, rows: inked.map((r) => r >> left) };
}

export function codeImages(grey: Uint8Array): Uint8Array {
  const encoder = new RangeEncoder();
  const sizes = evenChances(2 * NUMBERS);
  const tops = evenChances(NUMBERS * NUMBERS);
  const lefts = evenChances(NUMBERS * NUMBERS);
  const pixels = evenChances(1 << CONTEXT_BITS);
  for (let start = 0; start < grey.length; start += PIXELS) {
    const { top, left, width, rows } = boxOfInk(grey.subarray(start, start + PIXELS));
    encoder.number(sizes, 0, rows.length);
    encoder.number(sizes, 1, width);
    encoder.number(tops, rows.length, top);
    encoder.number(lefts, width, left);

    // Each row has two blank pixels put before it.
    let above = 0;
    let twoAbove = 0;
    for (const bits of rows) {
      const row = bits << 2;
      for (let x = 0; x < width; x++) {
        const context =
          ((row >> x) & 3) | (((above >> x) & 31) << 2) | (((twoAbove >> x) & 31) << 7);
        encoder.bit(pixels, context, (bits >> x) & 1);
      }
      twoAbove = above;
      above = row;
    }
  }
  return encoder.finish();
}
