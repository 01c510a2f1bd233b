import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "yomeru";
import { assertNear } from "../support/assert.js";
import { MIDDLING } from "../support/texts.js";

const yomeru = await load();
const { items } = JSON.parse(
  readFileSync(new URL("../../data/items/bank.json", import.meta.url), "utf8"),
);
const words = items.map(({ word }) => word);

/** The answers of someone who knows the first four bands. */
async function sit(form) {
  const sitting = { form, seed: 2027, words, answers: [], l1: "es" };
  for (let question; (question = await yomeru.nextQuestion(sitting));) {
    assert.deepEqual(question.optionOrder.toSorted(), [0, 1, 2, 3]);
    const { word, band } = items[question.index];
    sitting.answers.push({ word, result: band <= 4 ? "correct" : "unknown" });
  }
  return sitting.answers;
}

test("both forms run on the item bank and find the learner", async () => {
  for (const [form, longest] of [
    ["quick", 40],
    ["full", 100],
  ]) {
    const answers = await sit(form);
    const { size, low, high, bands } = await yomeru.estimateVocabulary({ answers, l1: "es" });
    assert.ok(answers.length <= longest && low < size && size < high);
    assert.ok(size > 3000 && size < 6000, `${form}: ${size}`);
    assert.equal(
      bands.reduce((sum, { asked }) => sum + asked, 0),
      answers.length,
    );
  }
});

test("a profile code restores the result as plain JSON", async () => {
  const learner = { answers: await sit("quick"), l1: "es" };
  const code = await yomeru.profileCode(learner);
  const restored = JSON.parse(JSON.stringify(await yomeru.readProfileCode(code.toLowerCase())));
  const [was, now] = await Promise.all(
    [learner, restored].map((who) => yomeru.analyze(MIDDLING, who)),
  );
  assert.ok(Math.abs(was.probability - now.probability) < 0.005);
  assert.equal(await yomeru.profileCode(restored), code);
});

test("typed arrays, nulls and extra fields in a learner are harmless", async () => {
  const bandScores = Array.from({ length: 20 }, (_, band) => Math.max(0, 5 - band));
  const [plain] = await yomeru.wordProbabilities(["ravine"], { bandScores });
  const loose = {
    bandScores: Uint8Array.from(bandScores),
    answers: null,
    l1: null,
    known: undefined,
    name: "A",
  };
  assertNear((await yomeru.wordProbabilities(["ravine"], loose))[0], plain);
});

test("a learner of the wrong type is refused with the cause", async () => {
  for (const [learner, cause] of [
    [undefined, /learner.*expected an object/],
    [4000, /learner.*expected an object/],
    [{ vocabularySize: "4000" }, /vocabularySize.*number/],
    [{ vocabularySize: NaN }, /vocabularySize.*number/],
    [{ bandScores: "5 5 4" }, /bandScores/],
    [{ vocabularySize: 1, known: "ravine" }, /known/],
    [{ vocabularySize: 1, unknown: [7] }, /unknown/],
    [{ answers: [{ word: "ravine", result: "right" }] }, /answers.*correct/],
    [{ answers: [{ word: "ravine" }] }, /result/],
  ]) {
    await assert.rejects(yomeru.estimateVocabulary(learner), cause);
  }
  assert.equal((await yomeru.estimateVocabulary({ vocabularySize: 4000 })).size, 4000);
});
