import type { RawChange } from "../store";

type Migration = (records: readonly RawChange[]) => readonly RawChange[];

/** Entry n turns the records of version n + 1 into those of version n + 2. Only ever append. */
const MIGRATIONS: readonly Migration[] = [];

export const VERSION = MIGRATIONS.length + 1;

/** Brings records of an older version up to date, a version at a time. */
export function migrate(
  records: readonly RawChange[],
  from: number,
  migrations = MIGRATIONS,
): readonly RawChange[] {
  return migrations.slice(from - 1).reduce((current, step) => step(current), records);
}
