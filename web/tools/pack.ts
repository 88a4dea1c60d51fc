// Packs the lab's module for web/unpack.ts, with the encoder that cmake/Unpacker.cmake builds.
import { readFileSync } from "node:fs";

const SETTINGS_BYTES = 5;
/** The level, the dictionary's size, lc, lp, pb, the longest match to look for, and the threads. */
const SETTINGS = [9, 1 << 22, 4, 0, 0, 273, 1];

interface Packer {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  LzmaCompress(...numbers: number[]): number;
}

export function packModule(module: Uint8Array, encoder: string): Buffer {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(encoder)));
  const lzma = exports as unknown as Packer;
  lzma._initialize();
  const memory = Buffer.from(lzma.memory.buffer);
  const sizes = new Uint32Array(memory.buffer, lzma.malloc(8), 2);
  // A few bytes come out longer than they went in.
  const mostPacked = module.length + 64;
  sizes.set([mostPacked, SETTINGS_BYTES]);
  const from = lzma.malloc(module.length);
  const to = lzma.malloc(SETTINGS_BYTES + mostPacked);
  memory.set(module, from);
  const [room, settingsSize] = [sizes.byteOffset, sizes.byteOffset + 4];
  const stream = to + SETTINGS_BYTES;
  if (lzma.LzmaCompress(stream, room, from, module.length, to, settingsSize, ...SETTINGS) !== 0)
    throw new Error("The module could not be packed.");
  return memory.subarray(to, stream + (sizes[0] ?? 0));
}
