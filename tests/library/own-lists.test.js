import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "yomeru";
import { fileOf } from "../support/files.js";
import { importSource } from "../support/source.js";

const { readWordList } = await importSource("www/import/word-list.ts");
const { readItems } = await importSource("www/import/items.ts");
const yomeru = await load();
after(() => yomeru.close());

const LISTS = {
  "one to a line": "Ravine\r\nwander\r\n\r\nferry \r\nravine",
  "with commas": "ravine, wander, ferry.",
  "with commas, on two lines": "ravine, wander, ferry,\nravine",
  "with Japanese commas": "ravine、wander、ferry",
  "with spaces": "ravine wander ferry",
  "numbered, with notes": "1. ravine (n.)\n2) to wander – go about\n3. a ferry: boat, ship",
  "beside meanings": "ravine,valley\nwander,walk\nferry,boat",
  "with meanings after a space": "ravine 峡谷\nｗａｎｄｅｒ　歩き回る\nferry 渡し船",
  "under a title and a header":
    "Unit 3\n\nNo;Spanish;English\n1;barranco;ravine\n2;vagar;wander\n3;ferri;ferry",
  "under a header alone": "Words\nravine\nwander\nferry",
  "in the second column": "1\travine\tn\n2\twander\tv\n3\tferry\tn",
  "from Anki":
    "#separator:tab\n#html:true\n<b>ravine</b>\t峡谷\nwander[sound:w.mp3]\t歩く\nferry\t船",
};

for (const [form, list] of Object.entries(LISTS)) {
  test(`a word list may be ${form}`, async () => {
    for (const source of [list, fileOf("list.txt", list)]) {
      assert.deepEqual((await readWordList(source)).words, ["ravine", "wander", "ferry"]);
    }
  });
}

test("a word that could be a header stays in the list", async () => {
  for (const list of [
    "cat\nterm\nmeaning\ndog",
    "term\ncat\ndog",
    "cat, term, meaning\ndog, hen",
  ]) {
    assert.deepEqual((await readWordList(list)).words, list.split(/\W+/));
  }
});

test("phrases and other languages are reported, and do not count as known words", async () => {
  assert.deepEqual(await readWordList("give up\nwell-known\nりんご\nto"), {
    words: ["well-known", "to"],
    skipped: ["give up", "りんご"],
  });
  await assert.rejects(readWordList("1\n2"), { message: /No English words/ });
});

const HEADER = "Word,Sentence,Answer,Wrong 1,Wrong 2,Wrong 3";
const ROW = "Carry,She carried <b>it</b>.,took along,broke,sold,lost";
const ITEM = {
  band: 1,
  word: "carry",
  sentence: "She [carried] <b>it</b>.",
  answer: "took along",
  distractors: ["broke", "sold", "lost"],
};

test("test items get a band and a marked sentence, with or without a header", async () => {
  const shuffled = `Quiz 1\n\n#;Distractor A;Distractor B;Distractor C;Correct answer;Example;Target word
1;broke;sold;lost;took along;She [carried] <b>it</b>.;carry`;
  for (const table of [`${HEADER}\n${ROW}`, ROW, shuffled]) {
    assert.deepEqual(await readItems(table, yomeru), [ITEM]);
  }
});

test("every wrong row of test items is named, with its cause", async () => {
  const rows = {
    "ferry,We took the boat.,a,b,c,d": /^Row 4: "ferry" was not found in the sentence/,
    "ferry,The ferry.,a,b,,d": /^Row 5: the "wrong 2" cell is empty/,
    "ferry,The ferry.,a,b,c,A": /^Row 6: two of the four meanings are the same/,
    "ferrry,The ferrry.,a,b,c,d": /^Row 7: "ferrry" is not in the word lists/,
    "give up,I give up.,a,b,c,d": /^Row 8: "give up" is not one English word/,
    "carries,He carries it.,a,b,c,d": /^Row 9: "carries" is already in row 2/,
    "ferry,The ferry, at last.,a,b,c,d": /^Row 10: there are more cells than columns/,
  };
  const table = [HEADER, ROW, "", ...Object.keys(rows)].join("\n");
  const lines = (await readItems(table, yomeru).catch((error) => error.message)).split("\n");
  assert.equal(lines.length, 7);
  Object.values(rows).forEach((cause, index) => assert.match(lines[index], cause));
});

test("test items with a missing column say which", async () => {
  const refuses = (table, message) => assert.rejects(readItems(table, yomeru), { message });
  await refuses(`${HEADER.replace("Answer", "Other")}\n${ROW}`, /no column named "answer"/);
  await refuses(`${HEADER.replace(",Wrong 3", "")}\n${ROW}`, /but there are 2/);
  await refuses("Ann,3000\nBo,4000", /names of the columns were not found/);
  await refuses(HEADER, /no questions/);
});
