// Drafts between visits. They hold pictures and data, so they go to IndexedDB.
import { objectStore } from "../object-store.ts";

const transact = objectStore("posterior-lab-drafts", "drafts");
const latest = new Map<string, unknown>();

/** A copy in which `swap` has replaced each Blob and ArrayBuffer. */
async function swapped(
  value: unknown,
  swap: (bytes: Blob | ArrayBuffer) => unknown,
): Promise<unknown> {
  if (value instanceof Blob || value instanceof ArrayBuffer) return swap(value);
  if (Array.isArray(value)) return Promise.all(value.map((part) => swapped(part, swap)));
  if (value === null || typeof value !== "object" || ArrayBuffer.isView(value)) return value;
  const copy: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(value)) copy[key] = await swapped(part, swap);
  return copy;
}

export async function storedDraft<T>(name: string): Promise<T | undefined> {
  const stored = await transact("readonly", (store) => store.get(name));
  return (await swapped(stored, (bytes) => new Blob([bytes]))) as T | undefined;
}

export async function storeDraft(name: string, value: unknown): Promise<void> {
  const put = (draft: unknown) => transact("readwrite", (store) => store.put(draft, name));
  latest.set(name, value);
  try {
    await put(value);
  } catch {
    // A private window of Safari cannot store a Blob. Its bytes are copied at every keystroke.
    const plain = await swapped(value, (bytes) => new Response(bytes).arrayBuffer());
    if (latest.get(name) === value) await put(plain);
  }
}
