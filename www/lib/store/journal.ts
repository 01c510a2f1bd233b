import type { RawChange } from "./store";

/** Leaves room in `localStorage`, which holds about five million characters, for small changes. */
const MAX_BATCH_CHARACTERS = 1_000_000;

/**
 * A browser may drop an IndexedDB write that is still under way when the page closes.
 * `localStorage` is synchronous, so such writes wait there for the next visit.
 */
export function journal(name: string) {
  const key = `${name}:journal`;
  const read = (): unknown[][] => JSON.parse(localStorage.getItem(key) ?? "[]");
  return {
    key,
    keep(batches: Iterable<readonly RawChange[]>): void {
      const changes = [...batches]
        .filter((batch) => JSON.stringify(batch).length < MAX_BATCH_CHARACTERS)
        .flat();
      try {
        if (changes.length) localStorage.setItem(key, JSON.stringify([...read(), ...changes]));
      } catch {
        // The write itself may still finish.
      }
    },
    /** Hands what was kept to `write`, and forgets it once that has worked. */
    async replay(write: (changes: RawChange[]) => Promise<void>): Promise<void> {
      try {
        // JSON has turned each `undefined` into `null`.
        const changes = read().map(
          ([table, id, value]) => [table, id, value ?? undefined] as RawChange,
        );
        if (changes.length) await write(changes);
        localStorage.removeItem(key);
      } catch {
        // The journal stays for a later visit.
      }
    },
  };
}
