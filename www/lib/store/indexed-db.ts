import { journal } from "./journal";
import type { RawChange, Store } from "./store";

const RECORDS = "records";
/** Some browsers never answer an open request. Shorter would give up on a slow disk. */
const OPEN_TIMEOUT_MS = 8000;

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Opens the browser's lasting store. `version` is that of the data: once a later release has
 * opened the store, the browser refuses this one with a `VersionError`, even in a tab left open.
 */
export async function indexedDbStore(name: string, version: number): Promise<Store> {
  let database: IDBDatabase | undefined;
  const underWay = new Set<readonly RawChange[]>();

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = ({ oldVersion }) =>
      oldVersion || request.result.createObjectStore(RECORDS);
    const opened = await new Promise<IDBDatabase>((resolve, reject) => {
      resultOf(request).then(resolve, reject);
      setTimeout(() => reject(new Error("The browser's storage did not open.")), OPEN_TIMEOUT_MS);
    });
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      database = undefined;
    };
    return (database = opened);
  }

  const reader = async () =>
    (database ?? (await connect())).transaction(RECORDS).objectStore(RECORDS);

  async function write(changes: readonly RawChange[], replace?: boolean): Promise<void> {
    const transaction = (database ?? (await connect())).transaction(RECORDS, "readwrite");
    const records = transaction.objectStore(RECORDS);
    // The journal cannot say "and nothing else", so a replacement must not be replayed from it.
    if (!replace) underWay.add(changes);
    try {
      if (replace) records.clear();
      for (const [table, key, value] of changes) {
        if (value === undefined) records.delete([table, key]);
        else records.put(value, [table, key]);
      }
    } catch (error) {
      underWay.delete(changes);
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    }).finally(() => underWay.delete(changes));
    otherTabs.postMessage(replace ? undefined : [...new Set(changes.map(([table]) => table))]);
  }

  await connect();
  const otherTabs = new BroadcastChannel(name);
  const unfinished = journal(name);
  await unfinished.replay(write);
  let watcher: ((tables: string[] | undefined) => void) | undefined;
  otherTabs.onmessage = ({ data }) => watcher?.(data ?? undefined);

  const listening = new AbortController();
  addEventListener("pagehide", () => unfinished.keep(underWay), listening);
  // A page that is still open replays at once; left for later, the journal would undo newer changes.
  const catchUp = () => unfinished.replay(write).then(() => watcher?.(undefined));
  addEventListener(
    "storage",
    ({ key, newValue }) => key === unfinished.key && newValue && catchUp(),
    listening,
  );
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), listening);

  return {
    lasts: true,
    write,
    get: async (table, key) => resultOf((await reader()).get([table, key])),
    async entries(table) {
      const records = await reader();
      // An array sorts after every string, so this range is the whole table.
      const range = IDBKeyRange.bound([table], [table, []]);
      const [keys, values] = await Promise.all([
        resultOf(records.getAllKeys(range)),
        resultOf(records.getAll(range)),
      ]);
      return keys.map((key, index) => [(key as [string, string])[1], values[index]]);
    },
    watch: (listener) => void (watcher = listener),
    close() {
      listening.abort();
      otherTabs.onmessage = null;
      database?.close();
    },
  };
}
