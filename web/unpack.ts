// Unpacks the lab's module with the LZMA SDK's own decoder, built by cmake/Unpacker.cmake. A decoder
// in JavaScript is several times slower, as it is over before the browser has optimised it.
import decoder from "posterior-unpacker";
import { type Bytes, decodeBase64 } from "./files.ts";

/** The file begins with the coder's settings. */
const SETTINGS_BYTES = 5;

interface Unpacker {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  /** Takes its sizes by address, and gives 0 if all went well. */
  LzmaUncompress(
    to: number,
    room: number,
    from: number,
    size: number,
    settings: number,
    settingsSize: number,
  ): number;
}

/** Gives a part of the module, which is good until the next call. */
export type Unpack = (file: string, packed: Uint8Array) => Bytes;

export async function openUnpacker(): Promise<Unpack> {
  const { instance } = await WebAssembly.instantiate(decodeBase64(decoder));
  const lzma = instance.exports as unknown as Unpacker;
  lzma._initialize();
  const memory = new Uint8Array(lzma.memory.buffer);
  const sizes = new Uint32Array(memory.buffer, lzma.malloc(8), 2);
  const [room, size] = [sizes.byteOffset, sizes.byteOffset + 4];
  const from = lzma.malloc(Math.max(...Object.keys(UNPACKED_SIZES).map((f) => FILE_SIZES[f] ?? 0)));
  const to = lzma.malloc(Math.max(...Object.values(UNPACKED_SIZES)));

  return (file, packed) => {
    const damaged = new Error(`${file} is damaged, or belongs to another version of the lab.`);
    if (packed.length !== FILE_SIZES[file]) throw damaged;
    const unpacked = UNPACKED_SIZES[file] ?? 0;
    sizes.set([unpacked, packed.length - SETTINGS_BYTES]);
    memory.set(packed, from);
    const failed = lzma.LzmaUncompress(to, room, from + SETTINGS_BYTES, size, from, SETTINGS_BYTES);
    if (failed || sizes[0] !== unpacked) throw damaged;
    return memory.subarray(to, to + unpacked);
  };
}
