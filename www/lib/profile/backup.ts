import { backupMessages as messages } from "../../messages/me";
import type { RawChange } from "../store";
import type { Change } from "./records";
import { isValidRecord } from "./schema";
import { migrate, VERSION } from "./versions";

const FORMAT = "yomeru-backup";
/** Room for a full shelf in any script, and still less than the longest string that browsers allow. */
export const MAX_BACKUP_BYTES = 300_000_000;

/** The whole profile as JSON, a record to a line. */
export function writeBackup(records: readonly Change[]): string {
  const lines = records.map((record) => JSON.stringify(record)).join(",\n");
  return `{"format":"${FORMAT}","version":${VERSION},"records":[\n${lines}\n]}\n`;
}

const isRecord = (record: unknown): record is RawChange =>
  Array.isArray(record) &&
  record.length === 3 &&
  typeof record[0] === "string" &&
  typeof record[1] === "string";

function parse(text: string): { format?: unknown; version?: unknown; records?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(text.slice(0, 100).includes(FORMAT) ? messages.incomplete : messages.notBackup);
  }
}

/** The records of a backup from this release or an earlier one. Throws, naming the cause, unless all are sound. */
export function readBackup(text: string): Change[] {
  // Trimming also removes a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) throw new Error(messages.empty);
  const { format, version, records } = parse(trimmed) ?? {};
  if (format !== FORMAT) throw new Error(messages.notBackup);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw new Error(messages.damaged("version"));
  if (version > VERSION) throw new Error(messages.newer);
  if (!Array.isArray(records) || !records.every(isRecord))
    throw new Error(messages.damaged("records"));

  const current = migrate(records, version);
  const bodies = new Set(current.flatMap(([table, key]) => (table === "texts" ? [key] : [])));
  for (const [table, key, value] of current) {
    if (!isValidRecord(table, key, value) || (table === "shelf" && !bodies.has(key))) {
      throw new Error(messages.damaged(`${table}: ${key}`.slice(0, 60)));
    }
  }
  return current as Change[];
}

export async function readBackupFile(file: Blob): Promise<Change[]> {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(messages.tooLarge(MAX_BACKUP_BYTES / 1e6));
  const { decodeText } = await import("../../import/decode");
  return readBackup(await decodeText(new Uint8Array(await file.arrayBuffer())));
}

const idOf = ([table, key]: Change) => `${table}:${key}`;

/** The records of `backup` that can be added to `here` without writing over anything. */
export function missingFrom(here: readonly Change[], backup: readonly Change[]): Change[] {
  const taken = new Set(here.map(idOf));
  return backup.filter((record) => !taken.has(idOf(record)));
}

/** Whether replacing `here` with `backup` would lose any of the learner's work. Preferences are not work. */
export function wouldLoseWork(here: readonly Change[], backup: readonly Change[]): boolean {
  const incoming = new Map(backup.map((record) => [idOf(record), record[2]]));
  const isWork = ([table, key]: Change) =>
    table === "settings" ? key === "sitting" || key === "ownItems" : table !== "positions";
  return here.some(
    (record) =>
      isWork(record) && JSON.stringify(record[2]) !== JSON.stringify(incoming.get(idOf(record))),
  );
}
