import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { memoryStore, type RawChange, type Store } from "../store";
import {
  LOADED_TABLES,
  TABLES,
  type Change,
  type LoadedTable,
  type Records,
  type Settings,
} from "./records";
import { migrate, VERSION } from "./versions";

/**
 * Why changes are not being kept: the host allows no storage, the data belongs to a later
 * release, there is no room, or a write failed for another reason.
 */
export type StorageProblem = "blocked" | "newer" | "full" | "failed";

const VERSION_RECORD = ["meta", "version", VERSION] as const;

function problemOf(error: unknown, otherwise: StorageProblem): StorageProblem {
  const name = (error as Error | null)?.name;
  return name === "VersionError" ? "newer" : name === "QuotaExceededError" ? "full" : otherwise;
}

async function recordsOf(store: Store, tables: readonly string[]): Promise<RawChange[]> {
  const entries = await Promise.all(tables.map((table) => store.entries(table)));
  return entries.flatMap((records, index) =>
    records.map(([key, value]): RawChange => [tables[index]!, key, value]),
  );
}

/** Everything kept about one learner: signals to read, and changes that are saved as they are made. */
export class Profile {
  readonly problem = signal<StorageProblem | undefined>();
  private store = memoryStore();
  private readonly tables = new Map<string, Signal<ReadonlyMap<string, unknown>>>(
    LOADED_TABLES.map((table) => [table, signal(new Map())]),
  );
  private readonly settings = new Map<string, ReadonlySignal<unknown>>();
  /** Changes that the store has not confirmed, newest for each record. They win over what it holds. */
  private readonly unsaved = new Map<string, RawChange>();
  /** Why this visit keeps nothing at all. */
  private standingProblem: StorageProblem | undefined;

  /** Never fails: if the store cannot be used, the profile lives in memory and `problem` says why. */
  async open(opening: Store | Promise<Store>): Promise<void> {
    try {
      const store = await opening;
      const found = (await store.get("meta", "version")) as number | undefined;
      if (found === undefined) await store.write([VERSION_RECORD]).catch(() => {});
      else if (found > VERSION)
        throw new DOMException("The data is from a later release.", "VersionError");
      else if (found < VERSION)
        await store.write(
          [...migrate(await recordsOf(store, TABLES), found), VERSION_RECORD],
          true,
        );
      this.show(await recordsOf(store, LOADED_TABLES), LOADED_TABLES);
      this.store = store;
      store.watch?.((tables) => void this.reload(tables).catch(() => {}));
      if (!store.lasts) this.standingProblem = "blocked";
    } catch (error) {
      this.standingProblem = problemOf(error, "blocked");
    }
    this.problem.value = this.standingProblem;
  }

  close(): void {
    this.store.close?.();
  }

  /** A table's records. Reading it in a component or an effect subscribes to it. */
  table<T extends LoadedTable>(name: T): ReadonlyMap<string, Records[T]> {
    return this.tables.get(name)!.value as ReadonlyMap<string, Records[T]>;
  }

  /** Like `table`, but subscribes to the one setting only. */
  setting<K extends keyof Settings>(name: K): Settings[K] | undefined {
    if (!this.settings.has(name))
      this.settings.set(
        name,
        computed(() => this.table("settings").get(name)),
      );
    return this.settings.get(name)!.value as Settings[K] | undefined;
  }

  setSetting<K extends keyof Settings>(name: K, value: Settings[K] | undefined): Promise<boolean> {
    return this.change([["settings", name, value]]);
  }

  async readText(id: string): Promise<string | undefined> {
    const unsaved = this.unsaved.get(`texts:${id}`);
    return (unsaved ? unsaved[2] : await this.store.get("texts", id)) as string | undefined;
  }

  /**
   * Shows the changes at once and saves them together. If they cannot be saved, the answer is
   * false, `problem` says why, and they stay for this visit and go into a backup.
   */
  change(changes: readonly Change[]): Promise<boolean> {
    for (const change of changes) this.unsaved.set(`${change[0]}:${change[1]}`, change);
    this.show(changes);
    return this.save(changes);
  }

  /** The changes that would undo these. Ask before making them. Bodies of texts are left out. */
  undoOf(changes: readonly Change[]): Change[] {
    return changes.flatMap(([table, key]) => {
      const records = this.tables.get(table)?.peek();
      return records ? [[table, key, records.get(key)] as Change] : [];
    });
  }

  /** Tries again to save what could not be saved. */
  retry(): Promise<boolean> {
    return this.save([...this.unsaved.values()]);
  }

  /** Every record, saved or not. */
  async snapshot(): Promise<Change[]> {
    const stored = await recordsOf(this.store, TABLES);
    const untouched = stored.filter(([table, key]) => !this.unsaved.has(`${table}:${key}`));
    return [...untouched, ...this.unsaved.values()].filter(
      (record) => record[2] !== undefined,
    ) as Change[];
  }

  /**
   * Saves changes first and shows them after, so that if it rejects nothing has changed. With
   * `replace`, they become the whole profile.
   */
  async commit(changes: readonly Change[], replace = false): Promise<void> {
    await this.store.write([...changes, VERSION_RECORD], replace);
    if (replace) this.unsaved.clear();
    for (const [table, key] of changes) this.unsaved.delete(`${table}:${key}`);
    if (!this.unsaved.size) this.problem.value = this.standingProblem;
    this.show(changes, replace ? LOADED_TABLES : []);
  }

  private async save(changes: readonly RawChange[]): Promise<boolean> {
    try {
      await this.store.write(changes);
    } catch (error) {
      this.problem.value = problemOf(error, "failed");
      return false;
    }
    for (const change of changes) {
      const id = `${change[0]}:${change[1]}`;
      if (this.unsaved.get(id) === change) this.unsaved.delete(id);
    }
    if (!this.unsaved.size) this.problem.value = this.standingProblem;
    return true;
  }

  private async reload(changed: readonly string[] = LOADED_TABLES): Promise<void> {
    const tables = changed.filter((table) => this.tables.has(table));
    this.show([...(await recordsOf(this.store, tables)), ...this.unsaved.values()], tables);
  }

  /** Applies changes to the signals, after emptying the tables named in `emptied`. */
  private show(changes: readonly RawChange[], emptied: readonly string[] = []): void {
    const next = new Map(emptied.map((table) => [table, new Map<string, unknown>()]));
    for (const [table, key, value] of changes) {
      const current = this.tables.get(table);
      if (!current) continue;
      const records = next.get(table) ?? new Map(current.peek());
      next.set(table, records);
      if (value === undefined) records.delete(key);
      else records.set(key, value);
    }
    batch(() => next.forEach((records, table) => (this.tables.get(table)!.value = records)));
  }
}
