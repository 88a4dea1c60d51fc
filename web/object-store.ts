// One store of IndexedDB, behind promises.

/** A browser that blocks storage may never answer. Time in which the page is busy must not count. */
async function waitFiveIdleSeconds(): Promise<void> {
  for (let tick = 0; tick < 50; tick++) await new Promise((resolve) => setTimeout(resolve, 100));
}

function openDatabase(name: string, store: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(store);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    void waitFiveIdleSeconds().then(reject);
  });
}

/** Gives a function that makes one request of the store. The first call opens the database. */
export function objectStore(database: string, store: string) {
  let opening: Promise<IDBDatabase> | undefined;
  return async <T>(
    mode: IDBTransactionMode,
    act: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> => {
    opening ??= openDatabase(database, store);
    const transaction = (await opening).transaction(store, mode);
    const request = act(transaction.objectStore(store));
    // Without this, a reload just after a change would undo it.
    // A read is left to end by itself, as Chromium would end it before a large value has arrived.
    if (mode === "readwrite") transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      // After commit(), WebKit completes a transaction even if its request has failed.
      request.onerror = () => reject(request.error);
      transaction.onabort = () => reject(transaction.error);
    });
  };
}
