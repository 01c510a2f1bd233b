import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "yomeru";
import { assertNear } from "../support/assert.js";
import { EASY } from "../support/texts.js";

const readPack = (name) => readFileSync(new URL(`../../data/packs/${name}.pack`, import.meta.url));
const lexicon = readPack("lexicon");
const withByte = (at) => lexicon.map((byte, index) => (index === at ? byte ^ 1 : byte));

const BAD_PACKS = {
  "cut short": [lexicon.subarray(0, 9), /cut short/],
  "cut in half": [lexicon.subarray(0, lexicon.length / 2), /checksum/],
  "with a flipped bit": [withByte(5000), /checksum/],
  "of another version": [withByte(9), /expected version \d+, found \d+/],
  "of another kind": [readPack("tagger"), /expected the kind/],
  "that is a web page": [
    Buffer.from("<!doctype html><title>Not found</title>"),
    /not a Yomeru pack/,
  ],
};

for (const [fault, [pack, message]] of Object.entries(BAD_PACKS)) {
  test(`a pack ${fault} is refused each time, and other calls still work`, async () => {
    const yomeru = await load({ packs: { lexicon: pack } });
    const analyze = () =>
      assert.rejects(yomeru.analyze(EASY, { vocabularySize: 1 }), { code: "bad-pack", message });
    await Promise.all([analyze(), analyze()]);
    assertNear(await yomeru.coverageProbability([1], [0.25]), 0.25);
  });
}

test("a pack with an unknown name is refused", async () => {
  await assert.rejects(load({ packs: { lexikon: lexicon } }), /no pack called lexikon/);
});

test("a closed engine starts again when it is called", async () => {
  const yomeru = await load();
  const before = await yomeru.wordProbabilities(["ferry"], { vocabularySize: 3000 });
  yomeru.close();
  assert.deepEqual(await yomeru.wordProbabilities(["ferry"], { vocabularySize: 3000 }), before);
});
