import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { changedFixture, fileOf, fixture } from "../support/files.js";
import { importSource } from "../support/source.js";

const { findHeader, readTable, rowsUnder, toCsv } = await importSource("www/lib/table.ts");

const COLUMNS = { name: ["student name", "name"], size: [/size$/], code: ["code"] };

async function recordsOf(source) {
  const rows = await readTable(source);
  const header = findHeader(rows, COLUMNS);
  const { name, size } = header.columns;
  return rowsUnder(rows, header).map(({ number, cells }) => [number, cells[name], cells[size]]);
}

for (const name of ["class.csv", "class.xlsx", "class-utf16.csv"]) {
  test(`${name} gives the rows under its title, with their numbers`, async () => {
    assert.deepEqual(await recordsOf(fixture(name)), [
      [4, "García, José", "3500"],
      [5, "山田 花子", "4200.5"],
      [6, "Zoë", "12000"],
    ]);
  });
}

test("the delimiter is found under titles, and among decimal commas", async () => {
  const tables = [
    "Class 2, spring, week 3\r\n\r\nName;Size\r\nAnn;3,5\r\nBo;4,5\r\n",
    "Class 2\r\rNAME\tSize \r Ann\t3,5\rBo\t4,5",
    'Class 2\n\nName, Size\nAnn, "3,5"\nBo, "4,5"',
    "```csv\n\nName;Size\nAnn;3,5\nBo;4,5\n```\n",
    "\uFEFFsep=|\nClass 2\n\nName|Size\nAnn|3,5\nBo|4,5\n|\nName|Size",
  ];
  for (const table of tables) {
    assert.deepEqual(await recordsOf(table), [
      [4, "Ann", "3,5"],
      [5, "Bo", "4,5"],
    ]);
  }
});

test("a short table from Japanese Excel is read as Shift-JIS", async () => {
  const bytes = Buffer.from(
    "8e529363 91be9859 2c33303030 0d0a 8db293a1 89d48e71 2c31".replaceAll(" ", ""),
    "hex",
  );
  assert.deepEqual(await readTable(fileOf("a.csv", bytes)), [
    ["山田太郎", "3000"],
    ["佐藤花子", "1"],
  ]);
});

test("a pasted cell may start with a quotation mark", async () => {
  assert.deepEqual(await readTable('stop\t"Stop," he said.\ngo\tGo.'), [
    ["stop", '"Stop," he said.'],
    ["go", "Go."],
  ]);
});

test("a quote that is never closed names its row and swallows nothing", async () => {
  await assert.rejects(readTable('a,b\nc,d\n"e,f\ng,h'), { problem: "broken", message: /^Row 3/ });
});

test("other kinds of file say how to save them", async () => {
  await assert.rejects(readTable(fixture("old.doc")), { problem: "old-format", message: /xlsx/ });
  await assert.rejects(readTable(fixture("open-document.odt")), { message: /xlsx or \.csv/ });
  await assert.rejects(readTable(" ,\n,"), { problem: "empty" });
});

test("a sheet with two far-apart cells is refused, and one with far-off styling is not", async () => {
  const sheet = (last) =>
    fileOf(
      "a.xlsx",
      changedFixture("class.xlsx", {
        "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row r="1"><c r="A1"><v>1</v></c></row><row r="1048576">${last}</row></sheetData></worksheet>`,
      }),
    );
  await assert.rejects(readTable(sheet('<c r="XFD1048576"><v>2</v></c>')), {
    problem: "too-large",
  });
  assert.deepEqual(await readTable(sheet('<c r="XFD1048576" s="0"/>')), [["1"]]);
});

test("CSV is marked as UTF-8, and keeps numbers as numbers", () => {
  assert.equal(toCsv([["Zoë, B", -3, "=1+1"]]), '\uFEFF"Zoë, B",-3,\'=1+1\r\n');
});

test("no text becomes a formula, whichever delimiter the spreadsheet expects", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@＝a1 ,;"\t\r\n') });
  const property = fc.asyncProperty(cell, async (text) => {
    const csv = toCsv([["a", text, "b"]]);
    const [cells] = await readTable(`sep=,\n${csv.slice(1)}`);
    assert.equal(cells[1].replaceAll("'", "").trim(), text.replace(/\r\n?/g, "\n").trim());
    for (const piece of [...cells, ...csv.split(/[;\t\r\n]/)]) {
      assert.doesNotMatch(piece, /^[ "]*[=+\-@＝]/);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});
