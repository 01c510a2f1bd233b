import type { Store } from "./store";

/** A store that lasts as long as the page, for hosts that allow no storage. */
export function memoryStore(): Store {
  const tables = new Map<string, Map<string, unknown>>();
  return {
    lasts: false,
    entries: async (table) => [...(tables.get(table) ?? [])],
    get: async (table, key) => tables.get(table)?.get(key),
    async write(changes, replace) {
      if (replace) tables.clear();
      for (const [table, key, value] of changes) {
        const records = tables.get(table) ?? new Map<string, unknown>();
        tables.set(table, records);
        if (value === undefined) records.delete(key);
        else records.set(key, value);
      }
    },
  };
}
