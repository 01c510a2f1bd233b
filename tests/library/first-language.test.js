import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { load } from "yomeru";
import { dataAssets } from "../../tools/scripts/build/assets.js";

const fixture = (name) => new URL(`../fixtures/essays/${name}`, import.meta.url);
const french = readFileSync(fixture("fr.txt"), "utf8");
const ownModel = readFileSync(fixture("own-model.pack"));
const yomeru = await load();
after(() => yomeru.close());

test("ranks 13 languages and points at the writer's own words", async () => {
  const { ranking, confident, doubt, evidence } = await yomeru.identifyLanguage(french);
  assert.deepEqual([ranking.length, ranking[0].l1, confident, doubt], [13, "fr", true, null]);
  const likeliest = ranking.slice(0, 3).map(({ l1 }) => l1);
  assert.deepEqual([...new Set(evidence.map(({ l1 }) => l1))], likeliest);
  assert.ok(evidence.some(({ start, end }) => french.slice(start, end) === "exemple"));
});

test("a short text gets a result that says why it cannot tell", async () => {
  const { confident, doubt } = await yomeru.identifyLanguage("I am agree \ud800 with you.");
  assert.deepEqual([confident, doubt], [false, "too-short"]);
});

test("bad essays are refused, and the engine goes on working", async () => {
  await assert.rejects(yomeru.identifyLanguage(""), { code: "empty-text" });
  await assert.rejects(yomeru.identifyLanguage(5), /essay must be a string/);
  await assert.rejects(yomeru.identifyLanguage("word ".repeat(20_001)), { code: "too-large" });
  assert.equal((await yomeru.identifyLanguage(french)).ranking[0].l1, "fr");
});

test("a site's own pack brings its own languages", async (context) => {
  const own = await load({ packs: { "first-language": ownModel } });
  context.after(() => own.close());
  const { ranking } = await own.identifyLanguage("We took a scooter to the river market.");
  assert.deepEqual(
    ranking.map(({ l1 }) => l1),
    ["vi", "nl"],
  );
});

test("a damaged pack of one's own is an error, never the shipped model", async (context) => {
  const own = await load({ packs: { "first-language": ownModel.subarray(0, 200) } });
  context.after(() => own.close());
  await assert.rejects(own.identifyLanguage(french), { code: "bad-pack" });
});

test("the build puts a site's own pack in place of the shipped one", () => {
  const option = `first-language=${fileURLToPath(fixture("own-model.pack"))}`;
  const { files, scripts } = dataAssets(Buffer.alloc(0), [option]);
  assert.ok(scripts.get(files["first-language"]).includes(ownModel.toString("base64")));
});

test("the shipped model is at most 400 KB gzipped", () => {
  const pack = readFileSync(new URL("../../data/packs/first-language.pack", import.meta.url));
  assert.ok(gzipSync(pack).length <= 400_000);
});
