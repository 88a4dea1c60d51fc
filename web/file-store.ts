// The user's own files between visits. They are too large for localStorage, so they go to IndexedDB.
import { objectStore } from "./object-store.ts";

const transact = objectStore("posterior-lab", "files");

export const storedKeys = async () =>
  (await transact("readonly", (store) => store.getAllKeys())) as string[];
export async function storedFile(key: string): Promise<Blob | undefined> {
  const content = await transact<Blob | ArrayBuffer | undefined>("readonly", (store) =>
    store.get(key),
  );
  return content && new Blob([content]);
}
/** As bytes, because a private window of Safari cannot store a Blob. */
export const storeFile = (key: string, bytes: ArrayBuffer) =>
  transact("readwrite", (store) => store.put(bytes, key));
export const dropFile = (key: string) => transact("readwrite", (store) => store.delete(key));
