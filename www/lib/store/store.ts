/** One record to write. A value of `undefined` removes the record. */
export type RawChange = readonly [table: string, key: string, value: unknown];

/**
 * Tables of plain records. Each fact is its own record, so that two tabs that change different
 * facts never write over each other.
 */
export interface Store {
  /** False if what is written will be gone at the next visit. */
  readonly lasts: boolean;
  entries(table: string): Promise<[key: string, value: unknown][]>;
  get(table: string, key: string): Promise<unknown>;
  /** Writes all of the changes or none. With `replace`, they become all that the store holds. */
  write(changes: readonly RawChange[], replace?: boolean): Promise<void>;
  /** Reports the tables that another tab has changed; `undefined` means all of them. */
  watch?(listener: (tables: string[] | undefined) => void): void;
  close?(): void;
}
