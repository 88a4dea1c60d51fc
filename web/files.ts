// Gets the lab's own files: from beside the page, or from inside it when it is one file.
import { joined, pacer } from "./parts.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A download that sends nothing for this long has failed. */
const STALL_MS = 30_000;

export function decodeBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

async function readInline({ dataset, textContent }: HTMLElement): Promise<Bytes> {
  if (dataset.leftOut) throw new Error(dataset.leftOut);
  return decodeBase64(textContent);
}

/**
 * From disk, and in a sandboxed frame whose server sends no CORS header, a page cannot fetch its own
 * files. There this goes over to the lab in one file, and never returns.
 */
export async function tryOneFile(): Promise<void> {
  if (location.protocol !== "file:" && window.origin !== "null") return;
  location.replace(`posterior-lab.html${location.search}${location.hash}`);
  await new Promise(() => {});
}

export class Download {
  readonly bytes: Promise<Bytes>;
  onProgress: (share: number) => void = () => {};
  private readonly controller = new AbortController();
  private stall = 0;

  constructor(name: string) {
    const inline = document.getElementById(`file:${name}`);
    this.bytes = inline ? readInline(inline) : this.fetch(name);
    // Nobody may be listening yet, or any more.
    this.bytes.catch(() => {});
  }

  cancel(): void {
    this.controller.abort();
  }

  private async fetch(name: string): Promise<Bytes> {
    let refusal = "";
    try {
      this.keepAlive();
      const response = await fetch(name, { signal: this.controller.signal });
      if (!response.ok) refusal = `the server answered ${response.status} for ${name}.`;
      if (!response.ok || !response.body) throw new Error(refusal);

      const reader = response.body.getReader();
      const chunks: Bytes[] = [];
      // What has arrived already is read without a break.
      const pause = pacer();
      let received = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        this.keepAlive();
        chunks.push(part.value);
        received += part.value.length;
        this.onProgress(Math.min(received / (FILE_SIZES[name] ?? received), 1));
        await pause();
      }
      return await joined(chunks);
    } catch {
      throw new Error(refusal || `the connection failed while fetching ${name}.`);
    } finally {
      clearTimeout(this.stall);
    }
  }

  private keepAlive(): void {
    clearTimeout(this.stall);
    this.stall = window.setTimeout(() => this.cancel(), STALL_MS);
  }
}
