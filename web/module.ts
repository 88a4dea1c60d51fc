// The wasm module behind typed methods. Its functions are in src/platform/web/exports.cpp.
import type { LabExports } from "posterior-web";
import type { Events, Message } from "./protocol.ts";

const NO_MEMORY =
  "There is not enough memory for the data. Reload the page, or use a part of the file.";

export class LabModule {
  private readonly wasm: LabExports;

  constructor(wasm: LabExports) {
    this.wasm = wasm;
  }

  /** Throws what the lab has against the message. */
  send(message: Message): void {
    const complaint = this.withText(JSON.stringify(message), (text) =>
      this.wasm.UTF8ToString(this.wasm._lab_send(text)),
    );
    if (complaint) throw new Error(complaint);
  }

  deliver(file: string, bytes: Uint8Array): void {
    this.withBytes(bytes, (copy) =>
      this.withText(file, (name) => this.wasm._lab_deliver(name, copy, bytes.length)),
    );
  }

  addToFile(bytes: Uint8Array): void {
    this.withBytes(bytes, (copy) => this.wasm._lab_add_to_file(copy, bytes.length));
  }

  poll(): Events {
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._lab_poll())) as Events;
  }

  experiment(): string {
    return this.wasm.UTF8ToString(this.wasm._lab_experiment());
  }

  /** What a link holds. */
  exercise(): string {
    // If a file of its data is not open, it can only be named.
    return this.take("exercise") || this.experiment();
  }

  work(milliseconds: number): void {
    this.wasm._lab_work(milliseconds);
  }

  openCanvas(canvas: HTMLCanvasElement): boolean {
    return this.withText(`#${canvas.id}`, (selector) => this.wasm._lab_open_canvas(selector)) !== 0;
  }

  setContextLost(lost: boolean): void {
    if (lost) this.wasm._lab_context_lost();
    else this.wasm._lab_context_restored();
  }

  draw(width: number, height: number, ratio: number, scroll: number, seconds: number): void {
    this.wasm._lab_draw(width, height, ratio, scroll, seconds);
  }

  /** See Session::make_room(). */
  put(key: string, bytes: Uint8Array): void {
    const room = this.withText(key, (name) => this.wasm._lab_make_room(name, bytes.length));
    if (room === 0) throw new Error(NO_MEMORY);
    this.wasm.HEAPU8.set(bytes, room);
  }

  /** See Session::take(). */
  take(
    what:
      | "work"
      | "merged work"
      | "exercise"
      | "embed"
      | "whole lab"
      | "carried size"
      | "standing"
      | "paper"
      | `report ${number}`,
  ): string {
    return new TextDecoder().decode(this.view(what));
  }

  /** The "file" that is ready to be downloaded, or the answer with this key. */
  takeFile(key = "file"): Blob {
    const file = new Blob([this.view(key)]);
    // The module frees its copy at the next call.
    this.view("");
    return file;
  }

  /** Empty if the work no longer has a file with this key. */
  fileOfWork(key: string): ArrayBuffer {
    return this.view(key).slice().buffer;
  }

  font(bold = false): Uint8Array<ArrayBuffer> {
    return this.view(bold ? "inter-semibold.ttf" : "inter-regular.ttf").slice();
  }

  /** Good until the next call into the module. */
  private view(what: string): Uint8Array<ArrayBuffer> {
    const start = this.withText(what, (name) => this.wasm._lab_take(name));
    const size = this.wasm._lab_taken_size();
    return new Uint8Array(this.wasm.HEAPU8.buffer as ArrayBuffer, start, size);
  }

  private withBytes(bytes: Uint8Array, use: (pointer: number) => void): void {
    const copy = this.wasm._malloc(bytes.length + 1);
    if (copy === 0) throw new Error(NO_MEMORY);
    this.wasm.HEAPU8.set(bytes, copy);
    use(copy);
    this.wasm._free(copy);
  }

  private withText<T>(text: string, use: (pointer: number) => T): T {
    const pointer = this.wasm.stringToNewUTF8(text);
    try {
      return use(pointer);
    } finally {
      this.wasm._free(pointer);
    }
  }
}
