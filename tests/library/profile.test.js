import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { importSource } from "../support/source.js";

const { Profile, VERSION, withOwnWords } = await importSource("www/lib/profile/index.ts");
const { readBackup, readBackupFile, writeBackup, wouldLoseWork } = await importSource(
  "www/lib/profile/backup.ts",
);
const { migrate } = await importSource("www/lib/profile/versions.ts");
const { memoryStore } = await importSource("www/lib/store/index.ts");

const BACKUP = readFileSync(
  new URL("../fixtures/release-0.1/backup.json", import.meta.url),
  "utf8",
);
const SEEDED = { seed: 7, numRuns: 1500 };

async function opened(store = { ...memoryStore(), lasts: true }) {
  const profile = new Profile();
  await profile.open(store);
  return profile;
}

/** A backup either is refused with one of our own messages, or survives being written again. */
function assertSound(text) {
  let records;
  try {
    records = readBackup(text);
  } catch (error) {
    return assert.match(error.message, /^(This|Part of this) (is not a )?file/);
  }
  assert.deepEqual(readBackup(writeBackup(records)), JSON.parse(JSON.stringify(records)));
}

test("a backup cut anywhere is refused", () => {
  for (let length = 0; length < BACKUP.trimEnd().length; length++) {
    assert.throws(() => readBackup(BACKUP.slice(0, length)), /empty|cut short|not a file/);
  }
});

test("a backup with random characters changed is refused clearly or read soundly", () => {
  const splice = (at, removed, added) => BACKUP.slice(0, at) + added + BACKUP.slice(at + removed);
  fc.assert(
    fc.property(fc.nat(BACKUP.length), fc.nat(6), fc.string({ maxLength: 3 }), (...edit) =>
      assertSound(splice(...edit)),
    ),
    SEEDED,
  );
  fc.assert(fc.property(fc.json(), assertSound), SEEDED);
});

test("a backup with any value replaced is refused clearly or read soundly", () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("__proto__", "constructor", "meta", -1, 1e300),
  );
  const replaced = (place, value) => {
    let count = 0;
    return JSON.stringify(JSON.parse(BACKUP), (_, original) =>
      count++ === place ? value : original,
    );
  };
  fc.assert(
    fc.property(fc.nat(160), odd, (place, value) => assertSound(replaced(place, value))),
    SEEDED,
  );
});

test("a backup saved again by Notepad as UTF-16 restores", async () => {
  const file = new Blob([Buffer.from(`\ufeff${BACKUP.replaceAll("\n", "\r\n")}`, "utf16le")]);
  assert.deepEqual(await readBackupFile(file), readBackup(BACKUP));
});

test("a backup cannot set the store's version, or name a shelf text that it lacks", () => {
  assert.throws(() => readBackup(writeBackup([["meta", "version", 9]])), /damaged/);
  assert.throws(() => readBackup(writeBackup([["settings", "__proto__", {}]])), /damaged/);
  assert.throws(
    () => readBackup(writeBackup(readBackup(BACKUP).filter(([table]) => table !== "texts"))),
    /shelf/,
  );
});

test("words that are also the names of object properties are ordinary keys", async () => {
  const profile = await opened();
  const words = ["__proto__", "constructor", "toString"];
  assert.equal(profile.table("marks").get("constructor"), undefined);
  await profile.change(words.map((word) => ["marks", word, { known: true }]));
  const copy = await opened();
  await copy.commit(readBackup(writeBackup(await profile.snapshot())), true);
  assert.deepEqual([...copy.table("marks").keys()], words);
});

test("only marks made while reading refine the estimate, and a mark wins over a list", async () => {
  const profile = await opened();
  await profile.change([
    ["marks", "bank", { known: false }],
    ["marks", "heron", { known: true, studied: true }],
    ["lists", "a", { name: "A", words: ["bank", "ferry"], active: true, at: 0 }],
    ["lists", "b", { name: "B", words: ["ravine"], active: false, at: 0 }],
  ]);
  assert.deepEqual(withOwnWords({ vocabularySize: 1 }, profile), {
    vocabularySize: 1,
    known: ["ferry", "heron"],
    unknown: [],
    marks: [{ word: "bank", known: false }],
  });
});

test("a store from a later release is left as it is", async () => {
  const store = memoryStore();
  await store.write([
    ["meta", "version", VERSION + 1],
    ["marks", "ferry", "a new shape"],
  ]);
  const profile = await opened(store);
  await profile.change([["marks", "ferry", { known: true }]]);
  await profile.commit([], true);
  assert.equal(profile.problem.value, "newer");
  assert.deepEqual(await store.entries("marks"), [["ferry", "a new shape"]]);
});

test("migrations run in order from the data's own version", () => {
  const steps = ["2", "3", "4"].map((version) => (records) => [...records, version]);
  assert.deepEqual(migrate([], 2, steps), ["3", "4"]);
  assert.deepEqual(migrate([], 4, steps), []);
});

test("a change that failed to save outlives news from another tab", async () => {
  const memory = memoryStore();
  let tell;
  const store = { ...memory, lasts: true, watch: (listener) => (tell = listener) };
  const profile = await opened(store);
  store.write = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
  assert.equal(
    await profile.change([
      ["marks", "ferry", { known: true }],
      ["texts", "a", "A text."],
    ]),
    false,
  );
  await memory.write([["marks", "heron", { known: true }]]);
  tell(["marks"]);
  await new Promise(setImmediate);
  assert.deepEqual([...profile.table("marks").keys()].sort(), ["ferry", "heron"]);
  assert.equal(await profile.readText("a"), "A text.");
  assert.equal(profile.problem.value, "full");
});

test("a different theme or place in a text is not work that a restore could lose", () => {
  assert.equal(
    wouldLoseWork(
      [
        ["settings", "theme", "dark"],
        ["positions", "a", 5],
      ],
      [],
    ),
    false,
  );
  assert.equal(
    wouldLoseWork([["marks", "a", { known: true }]], [["marks", "a", { known: false }]]),
    true,
  );
});
