// The browser's storage, for what a link does not hold: other problems' boards, typed text and boards too
// large for a link. IndexedDB, because those outgrow localStorage. Blocked storage is an empty shelf.

import type { Snapshot } from "../editor/draft.js";

const STORE = "shelf";
const LARGE = "large/";
const LARGE_BOARDS_KEPT = 8;

/** Where the user left one problem. Stored as it is, so fields may be added but never changed. */
export interface Bookmark extends Snapshot {
  algorithm: string;
  step: string;
}

let database: Promise<IDBDatabase> | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Undefined if storage is blocked or full. */
async function withStore<T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  try {
    if (!database) {
      const request = indexedDB.open("pathtally", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      database = resultOf(request);
    }
    return await use((await database).transaction(STORE, mode).objectStore(STORE));
  } catch {
    return undefined;
  }
}

export function readBookmark(problem: string): Promise<Bookmark | undefined> {
  return withStore("readonly", (store) => resultOf(store.get(problem)));
}

export function writeBookmark(problem: string, bookmark: Bookmark): void {
  void withStore("readwrite", (store) => resultOf(store.put(bookmark, problem)));
}

export function readLargeBoard(name: string): Promise<string | undefined> {
  return withStore("readonly", (store) => resultOf(store.get(LARGE + name)));
}

/** Names sort by age, and the oldest make room. Tells whether the board was stored. */
export async function writeLargeBoard(name: string, text: string): Promise<boolean> {
  const key = await withStore("readwrite", async (store) => {
    const keys = await resultOf(store.getAllKeys(IDBKeyRange.bound(LARGE, `${LARGE}\uffff`)));
    for (const old of keys.slice(0, -LARGE_BOARDS_KEPT)) store.delete(old);
    return resultOf(store.put(text, LARGE + name));
  });
  return key !== undefined;
}
