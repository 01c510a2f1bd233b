import readXlsxFile from "read-excel-file/universal";
import { importMessages as messages } from "../messages/import";
import { ImportError } from "./error";
import { checkCellCount } from "./limits";
import { repack, Zip } from "./zip";

/** Every sheet of a workbook, as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  const zip = await Zip.open(bytes);
  if (!zip.has("xl/workbook.xml")) throw new ImportError("unsupported", messages.otherTable);
  const parts = await zip.xmlParts();
  checkCellCount(Object.values(parts).reduce((sum, part) => sum + gridSize(part), 0));
  const sheets = await readXlsxFile(repack(parts));
  return sheets.map(({ data }) => data.map((row) => row.map(cellText)));
}

/** The library fills the whole rectangle, so two far-apart cells could take all the memory. */
function gridSize(part: Uint8Array): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  const addresses = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*\s)?r=["']([A-Z]*)(\d+)["']([^<>]*)/g;
  for (const [, letters, row, rest] of new TextDecoder().decode(part).matchAll(addresses)) {
    lastRow = Math.max(lastRow, Number(row));
    if (!letters || rest!.endsWith("/")) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [lastRow, Math.max(columns, column)];
  }
  return Math.max(rows * columns, lastRow);
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  // Spreadsheets store 17 digits and show 15.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return String(value ?? "").replace(/\r\n?/g, "\n");
}
