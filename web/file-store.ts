// The user's own files between visits. They are too large for localStorage, so they go to IndexedDB.

const STORE = "files";
/** A browser that blocks storage may never answer. */
const PATIENCE_MS = 5000;

let opening: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("posterior-lab", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS);
  });
  return opening;
}

async function transact<T>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = (await database()).transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const storedKeys = async () =>
  (await transact("readonly", (store) => store.getAllKeys())) as string[];
export const storedFile = (key: string) =>
  transact<Blob | undefined>("readonly", (store) => store.get(key));
export const storeFile = (key: string, content: Blob) =>
  transact("readwrite", (store) => store.put(content, key));
export const dropFile = (key: string) => transact("readwrite", (store) => store.delete(key));
