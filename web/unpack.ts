// Unpacks the lab's module with Zstandard's own decoder, built by cmake/Unpacker.cmake. A decoder in
// JavaScript is several times slower, as it is over before the browser has optimised it.
import decoder from "posterior-unpacker";
import { type Bytes, decodeBase64 } from "./files.ts";

interface Unpacker {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  /** The size of what it wrote, or else an error code. */
  ZSTD_decompress(to: number, room: number, from: number, size: number): number;
}

export async function unpackModule(packed: Uint8Array): Promise<Bytes> {
  const { instance } = await WebAssembly.instantiate(decodeBase64(decoder));
  const zstd = instance.exports as unknown as Unpacker;
  zstd._initialize();
  const memory = new Uint8Array(zstd.memory.buffer);
  const to = zstd.malloc(MODULE_BYTES);
  const from = zstd.malloc(packed.length);
  if (from !== 0) memory.set(packed, from);
  if (from === 0 || zstd.ZSTD_decompress(to, MODULE_BYTES, from, packed.length) !== MODULE_BYTES)
    throw new Error("posterior-web.bin is damaged, or belongs to another version of the lab.");
  return memory.subarray(to, to + MODULE_BYTES);
}
