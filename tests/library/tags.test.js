import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { load } from "yomeru";

const yomeru = await load();
after(() => yomeru.close());

test("tag gives a Penn tag for each token", async () => {
  assert.deepEqual(await yomeru.tag(["She", "left", "."]), ["PRP", "VBD", "."]);
  assert.deepEqual(await yomeru.tag([]), []);
});

test("tag rejects bad arguments by name, and works afterwards", async () => {
  for (const [tokens, message] of [
    ["She left.", /tokens must be an array/],
    [undefined, /tokens must be an array/],
    [["She", 3], /tokens\[1\] must be a string/],
    [new Array(2), /tokens\[0\] must be a string/],
    [["She", " "], /tokens\[1\] is blank/],
  ]) {
    await assert.rejects(yomeru.tag(tokens), { code: "bad-argument", message });
  }
  assert.deepEqual(await yomeru.tag(["We", "ran"]), ["PRP", "VBD"]);
});

test("tag refuses more text than the limit, however it is split", async () => {
  const tokens = new Array(17).fill("a".repeat(1_000_000));
  await assert.rejects(yomeru.tag(tokens), { code: "too-large" });
});

test("tagText gives tokens, tags and sentences at UTF-16 offsets", async () => {
  const text = "😀\n\nShe didn’t stay. We did.";
  const { start, end, tag, names, sentences } = await yomeru.tagText(text);
  const tokens = Array.from(tag, (name, at) => `${text.slice(start[at], end[at])}/${names[name]}`);
  assert.equal(tokens.slice(1).join(" "), "She/PRP did/VBD n’t/RB stay/VB ./. We/PRP did/VBD ./.");
  assert.deepEqual(sentences, Uint32Array.of(0, 1, 6));
});

test("tagText takes an empty text and lone surrogates, and rejects what is not text", async () => {
  assert.equal((await yomeru.tagText("")).tag.length, 0);
  assert.equal((await yomeru.tagText("\ud800 dogs bark")).end.at(-1), 11);
  await assert.rejects(yomeru.tagText(["dogs"]), { code: "bad-argument" });
  await assert.rejects(yomeru.tagText("a".repeat(16_000_001)), { code: "too-large" });
});

test("a million words with no full stop are one tagged sentence", async () => {
  const { tag, names, sentences } = await yomeru.tagText("we like the sea and ".repeat(200_000));
  assert.deepEqual([tag.length, sentences.length], [1_000_000, 1]);
  assert.equal(Array.from(tag.slice(-5, -1), (name) => names[name]).join(" "), "PRP VBP DT NN");
});

test("a pack of another kind in the tagger's place is refused", async () => {
  const tagger = readFileSync(new URL("../../data/packs/parser.pack", import.meta.url));
  const swapped = await load({ packs: { tagger } });
  await assert.rejects(swapped.tag(["Hello"]), { code: "bad-pack", message: /tagger pack/ });
  swapped.close();
});
