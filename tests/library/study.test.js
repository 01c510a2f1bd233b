import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "yomeru";
import { assertNear } from "../support/assert.js";
import { EASY, HARD, MIDDLING, SPANISH } from "../support/texts.js";

const yomeru = await load();
const LEARNER = { vocabularySize: 2500 };
const CLASS = [1000, 2000, 3000, 4000, 8000].map((vocabularySize) => ({ vocabularySize }));
const headwordsOf = (list) => list.map(({ headword }) => headword);
const chanceOf = async (...args) => (await yomeru.analyze(...args)).probability;

for (const model of ["calibrated", "band-share", "cutoff"]) {
  test(`${model}: each step of a study list is what analyze gives, from nearly zero`, async () => {
    const text = `${MIDDLING} ${HARD}`;
    assert.ok((await chanceOf(text, LEARNER, { model })) < 0.05);
    const list = await yomeru.wordsToLearn(text, LEARNER, { model });
    for (const [place, { probability }] of list.entries()) {
      const known = headwordsOf(list.slice(0, place + 1));
      assertNear(probability, await chanceOf(text, { ...LEARNER, known }, { model }));
      assert.equal(probability >= 0.9, place === list.length - 1);
    }
  });
}

test("a word is listed once, with its count and first place", async () => {
  const text = "The quokka saw a quokka near the quokka.";
  const [{ headword, count, start, end }] = await yomeru.wordsToLearn(text, LEARNER);
  assert.deepEqual([headword, count, start, end], ["quokka", 3, 4, 10]);
});

test("there is nothing to learn for a text that is already readable", async () => {
  assert.deepEqual(await yomeru.wordsToLearn(EASY, { vocabularySize: 9000 }), []);
});

test("a damaged word is never offered for study", async () => {
  const list = await yomeru.wordsToLearn("It is dicult to dene the eect.", LEARNER, { target: 1 });
  assert.ok(!headwordsOf(list).includes("dicult"));
});

test("each passage has the figure that it would have alone", async () => {
  const text = [HARD, EASY, MIDDLING].join("\n\n");
  const { parts } = await yomeru.findPassages(text, LEARNER);
  assert.equal(parts.length, 3);
  for (const { start, end, probability } of parts) {
    assertNear(probability, await chanceOf(text.slice(start, end), LEARNER));
  }
  const chapters = await yomeru.findPassages(text, LEARNER, {
    breaks: [0, text.indexOf(MIDDLING)],
  });
  assert.deepEqual(
    chapters.parts.map(({ end }) => end),
    [parts[1].end, parts[2].end],
  );
});

for (const run of [2, 60]) {
  test(`the longest readable stretch is found among ${3 * run + 2} paragraphs`, async () => {
    const hard = HARD.repeat(run);
    const before = [...Array(run).fill(EASY), hard].join("\n\n");
    const text = [before, ...Array(2 * run).fill(EASY), hard].join("\n\n");
    const { longest } = await yomeru.findPassages(text, { vocabularySize: 5000 });
    assert.equal(longest.start, before.length + 2);
    assert.equal(longest.end, text.length - hard.length - 3);
    assert.ok(longest.probability >= 0.9);
  });
}

test("no stretch is offered when none is readable", async () => {
  assert.equal((await yomeru.findPassages(`${HARD}\n\n${HARD}`, LEARNER)).longest, null);
});

test("texts are ranked easiest first, and one without figures goes last", async () => {
  const ranked = await yomeru.rankTexts([SPANISH, HARD, EASY, MIDDLING], LEARNER);
  assert.deepEqual(
    ranked.map(({ index }) => index),
    [2, 3, 1, 0],
  );
  assert.equal(ranked[3].problem, "not-english");
  assertNear(ranked[1].probability, await chanceOf(MIDDLING, LEARNER));
});

test("the class grid holds each learner's own figure", async () => {
  const [text, empty] = await yomeru.analyzeClass([MIDDLING, ""], CLASS);
  const alone = await Promise.all(CLASS.map((learner) => chanceOf(MIDDLING, learner)));
  assert.deepEqual(text.probabilities, alone);
  assertNear(
    text.readers,
    alone.reduce((sum, chance) => sum + chance),
  );
  assert.equal(empty.problem, "empty-text");
  await assert.rejects(yomeru.analyzeClass([EASY], [LEARNER, {}]), /learners\[1\]/);
});

test("the words to teach give the readers that they promise", async () => {
  const list = await yomeru.wordsToTeach(MIDDLING, CLASS, { limit: 4 });
  assert.equal(list.length, 4);
  assert.equal(list[0].headword, "ravine");
  const taught = CLASS.map((learner) => ({ ...learner, known: headwordsOf(list) }));
  assertNear(list[3].readers, (await yomeru.analyzeClass([MIDDLING], taught))[0].readers);
});
