import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { load } from "yomeru";
import { importSource } from "../support/source.js";

const { paragraphsOf, split, PASSAGE_CHARACTERS } = await importSource("www/ui/reader/layout.ts");
const { edited } = await importSource("www/ui/reader/editing.ts");
const { parseScores, parseSize, splitScores } = await importSource("www/ui/test/typed.ts");
const { newestOnly } = await importSource("www/app/newest.ts");
const yomeru = await load();
after(yomeru.close);

const whole = (text) => ({ start: 0, end: text.length });
const passages = (text, stretch = whole(text)) =>
  stretch.end - stretch.start > PASSAGE_CHARACTERS
    ? split(text, stretch).flatMap((part) => passages(text, part))
    : [stretch];
const paragraphs = (text) =>
  passages(text)
    .flatMap((passage) => paragraphsOf(text, passage))
    .map(({ start, end }) => text.slice(start, end));

test("every character of any text is drawn once, in order", () => {
  const piece = fc.constantFrom(
    "word",
    " ",
    ". ",
    "\n",
    "\r\n",
    "\r",
    "\n \n",
    "😀",
    "\u2028",
    "\f",
    "x".repeat(50),
  );
  const texts = fc.array(fc.tuple(piece, fc.oneof(fc.nat(3), fc.nat(3000))), { maxLength: 30 });
  fc.assert(
    fc.property(texts, (runs) => {
      const text = runs.map(([run, count]) => run.repeat(count)).join("");
      const drawn = paragraphs(text);
      assert.ok(drawn.every((paragraph) => paragraph.isWellFormed()));
      assert.ok(drawn.join("").replace(/\s/g, "") === text.replace(/\s/g, ""));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test("wrapped lines flow, verse keeps its lines, and long lines are paragraphs", () => {
  const line = "This line was wrapped by a program at a fixed width and";
  const kinds = (text) => paragraphsOf(text, whole(text)).map(({ keepsLines }) => keepsLines);
  assert.deepEqual(kinds(`${line}\r\ngoes on here.\r\n\r\nA rose is red,\nthe sky is blue.`), [
    false,
    true,
  ]);
  assert.equal(kinds(`A title\n${line.repeat(3)}.\n${line}.`).length, 3);
});

test("an edit moves the chapters after it, and leaves the shelf's copy alone", () => {
  const chapters = [0, 5, 10].map((start) => ({ title: "", start }));
  const result = edited(
    { title: "T", text: "One. Two. Three.", chapters, shelfId: "a" },
    { start: 0, end: 16 },
    "One. Two more. Three.",
  );
  assert.deepEqual(
    result.chapters.map(({ start }) => start),
    [0, 5, 15],
  );
  assert.equal(result.shelfId, undefined);
});

test("sizes and scores are read as people type them", () => {
  for (const typed of ["4000", " 4,000 ", "4.000", "4\u00a0000", "４０００", "٤٠٠٠", "४०००"])
    assert.equal(parseSize(typed), 4000);
  assert.deepEqual(parseScores(splitScores("5, 4/5 3\r\n２;0\n")), [5, 4, 3, 2, 0]);
  assert.throws(() => parseScores(splitScores("5\t\t3")), /Level 2/);
});

test("of the jobs that wait, only the newest runs", async () => {
  const [run, done] = [newestOnly(), []];
  await Promise.all([1, 2, 3, 4].map((job) => run(async () => done.push(job))));
  assert.deepEqual(done, [1, 4]);
});

const strings = (value) =>
  typeof value === "function"
    ? strings(value(1, 1, 1))
    : typeof value === "object"
      ? Object.values(value).flatMap(strings)
      : [value];

test("98% of the page's wording is within the first 3,000 families", async () => {
  const tables = await Promise.all(
    ["shell", "reader", "result", "test", "me"].map((area) =>
      importSource(`www/messages/${area}.ts`),
    ),
  );
  const { words, tokenCount } = await yomeru.analyze(strings(tables).join("\n\n"), {
    vocabularySize: 3000,
  });
  const rare = words.filter(({ kind, band }) => kind !== "free" && !(band && band <= 3));
  const share = 1 - rare.reduce((sum, { count }) => sum + count, 0) / tokenCount;
  assert.ok(
    share >= 0.98,
    `${share}: ${rare.map(({ headword, count }) => `${headword} ${count}`)}`,
  );
});
