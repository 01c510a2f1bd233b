import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { load } from "yomeru";
import { fileOf, fixture } from "../support/files.js";
import { importSource } from "../support/source.js";

const { openClassFile, readLearners } = await importSource("www/import/class/index.ts");
const { reachOf } = await importSource("www/ui/teacher/reach.ts");
const yomeru = await load();
after(yomeru.close);

const SCORES = [5, 5, 4, 3, 2, 1, ...Array(14).fill(0)];
const codeOf = (vocabularySize) => yomeru.profileCode({ vocabularySize });
const [small, middle, large] = await Promise.all([2000, 4200, 9000].map(codeOf));
const tested = await yomeru.profileCode({
  answers: ["house", "ferry", "ravine"].map((word) => ({ word, result: "correct" })),
  l1: "es",
});
const csv = (...lines) => fileOf("class.csv", lines.join("\r\n"));
const pairs = ({ learners }) => learners.map(({ name, learner }) => [name, learner.vocabularySize]);

/** Reads a list that needs no question, or else the column with this label. */
async function read(input, label) {
  const { sources, sure } = await openClassFile(input, yomeru);
  assert.equal(!sure, !!label, "the teacher is asked exactly when the file is not clear");
  return readLearners(sure ?? sources.find((source) => source.label.includes(label)), yomeru);
}

test("codes are found with or without names, however a line is typed", async () => {
  const lines = [
    [small, "", 2000],
    [`Learner 1 ${middle}`, "Learner 1", 4200],
    [`2. Rosa Park: ${large.toLowerCase()}`, "Rosa Park", 9000],
    [`${small.replace("-", " ")} Kate`, "Kate", 2000],
    [`García, José, ${middle}`, "García, José", 4200],
    [`山田（${large.replace("-", "")}）`, "山田", 9000],
    [`Anne-Marie-${small}`, "Anne-Marie", 2000],
  ];
  const list = await read(lines.map(([line]) => line).join("\n\n"));
  assert.deepEqual(list.problems, []);
  assert.deepEqual(
    pairs(list),
    lines.map(([, name, size]) => [name, size]),
  );
});

test("a tested learner's code gives the same learner in a line and in a column", async () => {
  const expected = await yomeru.readProfileCode(tested);
  for (const input of [
    `Pete ${tested}`,
    csv("Timestamp,Your name,Answer", `1/2/2027,Pete,${tested}`),
  ]) {
    const [{ name, learner }] = (await read(input)).learners;
    assert.deepEqual([name, learner], ["Pete", expected]);
  }
});

test("a bad line is named with its cause, and the others load", async () => {
  const slip = tested.replace(/-./, (found) => (found === "-7" ? "-8" : "-7"));
  const list = await read(`A ${small}\nB ${slip}\n\nC 1234\nD ${small} ${large}\nE ${large}`);
  assert.deepEqual(pairs(list), [
    ["A", 2000],
    ["E", 9000],
  ]);
  assert.equal(list.problems.length, 3);
  assert.match(list.problems[0], /^Row 2, “B .*typing mistake/);
  assert.match(list.problems[1], /^Row 4, “C 1234”: no code/);
  assert.match(list.problems[2], /^Row 5, .*two codes/);
});

test("sizes are read under titles, with any delimiter and any way of writing thousands", () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 100, max: 25_000 }),
      fc.constantFrom("en", "de", "fr", "de-CH"),
      fc.constantFrom(0, 2),
      fc.constantFrom(",", ";", "\t"),
      async (size, locale, minimumFractionDigits, delimiter) => {
        const written = size.toLocaleString(locale, { minimumFractionDigits });
        const rows = [
          ["Vocabulary", "", ""],
          ["", "", ""],
          ["Last name", "First name", "Vocabulary size"],
          ["One", "Learner", `"${written}"`],
          ["", "", ""],
          ["Two", "Learner", "3000"],
          ["Average", "", "3333"],
        ];
        assert.deepEqual(pairs(await read(csv(...rows.map((row) => row.join(delimiter))))), [
          ["Learner One", size],
          ["Learner Two", 3000],
        ]);
      },
    ),
    { seed: 1, numRuns: 60 },
  ));

test("a workbook and a UTF-16 file give the same class as a CSV file", async () => {
  for (const name of ["class.csv", "class.xlsx", "class-utf16.csv"]) {
    assert.deepEqual(pairs(await read(fixture(name))), [
      ["García, José", 3500],
      ["山田 花子", 4201],
      ["Zoë", 12000],
    ]);
  }
});

test("a number that could be misread is refused, by row", async () => {
  const bad = ["4.2", "4", '"100,000"', "-4200", "26000", "4,200", "#REF!"];
  const good = Array.from({ length: 8 }, (_, index) => `Good ${index},3000`);
  const list = await read(csv("Name,Size", ...bad.map((cell) => `Bad,${cell}`), ...good, ",9000"));
  assert.equal(list.learners.length, good.length);
  assert.deepEqual(
    list.problems.map((problem) => Number(/\d+/.exec(problem))),
    [2, 3, 4, 5, 6, 7, 8, 17],
  );
});

test("a repeated row counts once, and two learners with one name are both kept", async () => {
  const list = await read(csv("Name,ID,Size", "A,1,3000", "A,1,3000", "A,2,3000", "B,3,-"));
  assert.deepEqual(pairs(list), [
    ["A", 3000],
    ["A (2)", 3000],
  ]);
  assert.match(list.notes.join("\n"), /Row 3.*same as row 2.*\nRow 4.*another row has this name/);
  assert.deepEqual(list.withoutResult, ["B"]);
});

test("Max is a learner unless he follows a row of totals, and a class's name is nobody's", async () => {
  const list = await read(csv("Name,Size", "Max,3000", "Min,2000", "Mean,2500", "Max,3000"));
  assert.deepEqual(pairs(list), [
    ["Max", 3000],
    ["Min", 2000],
  ]);
  assert.match(list.notes[1], /^Row 5.*not a learner/);
  const unnamed = await read(csv("Class,Size", "2B,3000", "2B,3000"));
  assert.deepEqual(pairs(unnamed), [
    ["", 3000],
    ["", 3000],
  ]);
});

test("twenty level scores are read, and a missing or wrong one is named", async () => {
  for (const heading of [(n) => `Level ${n}`, (n) => `${n}K`, (n) => `${n}000`]) {
    const headings = ["Name", ...SCORES.map((_, index) => heading(index + 1)), "Total"];
    const list = await read(
      csv(headings, `A,${SCORES},20`, `B,${SCORES.with(2, 6)},22`, `C,${SCORES},20`, `D,5,5`),
    );
    assert.deepEqual(list.learners[0].learner, { bandScores: SCORES });
    assert.match(list.problems.join("\n"), /“B”: level 3 .*“6”.*\n.*“D”: level 3 .*empty/);
  }
  const fourteen = SCORES.slice(0, 14);
  await assert.rejects(
    read(csv(["Name", ...fourteen.map((_, index) => index + 1)], `A,${fourteen}`)),
    /14 levels, but there must be 20/,
  );
});

test("a row may give a code, scores or a size, and a code wins", async () => {
  const list = await read(csv("Name;Size;Code", `A;3000;${large}`, "B;3000;"));
  assert.deepEqual(pairs(list), [
    ["A", 9000],
    ["B", 3000],
  ]);
});

test("numbers with no heading that explains them are never taken without asking", async () => {
  assert.deepEqual(pairs(await read("Learner 1, 4,200\nLee, B: 3 100", "Column 2")), [
    ["Learner 1", 4200],
    ["Lee, B", 3100],
  ]);
  const scores = await read(`Learner 1: ${SCORES.join(" ")}`, "20 level scores");
  assert.deepEqual(scores.learners[0].learner, { bandScores: SCORES });
  const twoTerms = csv("Name,Vocabulary size (May),Vocabulary size (June)", "A,3000,3500");
  assert.deepEqual(pairs(await read(twoTerms, "June")), [["A", 3500]]);
  assert.deepEqual(pairs(await read(csv("Oppilas;Sanasto", "A;3000"), "Sanasto")), [["A", 3000]]);
  assert.deepEqual(pairs(await read(csv("Name,Vocabulary", "A,20"), "Vocabulary")), [["A", 4000]]);
});

test("a Moodle export gives size = score x 200, from points or percentages", async () => {
  const file = csv(
    '"First name","Last name","ID number","Email address","Quiz: Week 1 (Real)","SCORM package: Words (Real)","SCORM package: Words (Percentage)","Last downloaded from this course"',
    'Learner,One,17,one@example.org,8.00,21.15,"21,15 %",1798794000',
    "Learner,Two,18,two@example.org,9.00,-,-,1798794000",
  );
  assert.equal((await openClassFile(file, yomeru)).sources.length, 3);
  for (const label of ["Words (Real)", "Words (Percentage)"]) {
    const list = await read(file, label);
    assert.deepEqual([pairs(list), list.withoutResult], [[["Learner One", 4230]], ["Learner Two"]]);
  }
});

test("a Canvas export is scaled by its points possible, and only learners are read", async () => {
  const file = csv(
    "Student,ID,SIS User ID,SIS Login ID,Section,Words (101),Current Score",
    ",,,,,Manual Posting,",
    "    Points Possible,,,,,10.00,(read only)",
    '"One, Learner",3011,1001,one,2B,2.10,21',
    '"Two, Learner",3012,1002,two,2B,EX,',
    '"Three, Learner",3013,1003,three,2B,0.00,0',
    '"Four, Learner",3014,1004,four,2B,12.00,120',
    '"Student, Test",3099,,b3c1,2B,5.00,50',
  );
  assert.equal((await openClassFile(file, yomeru)).sources.length, 1);
  const list = await read(file, "Words");
  assert.deepEqual(pairs(list), [["One, Learner", 4200]]);
  assert.deepEqual(list.withoutResult, ["Two, Learner", "Three, Learner"]);
  assert.match(list.problems.join(), /^Row 7.*not a grade from 0 to 10\.$/);
});

test("a list with no results, or far too many rows, is refused with the cause", async () => {
  await assert.rejects(read(csv("Name,Town", "A,Leeds")), /No codes, sizes or grades/);
  await assert.rejects(read(`${small}\n`.repeat(50_000)), /can have 500 learners/);
});

test("an address says from where a link can be opened", () => {
  const hosts = {
    computer: ["localhost:4646", "127.0.0.1", "[::1]", "0.0.0.0:80"],
    network: ["192.168.1.4", "10.0.0.2:4646", "classroom-pc", "teacher.local"],
    web: ["school.example", "10.school.example", "172.32.0.1"],
  };
  for (const [reach, names] of Object.entries(hosts))
    for (const name of names) assert.equal(reachOf(`http://${name}/`), reach, name);
});
