import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { importSource } from "../support/source.js";

const { checkAssignment, fromFragment, toFragment, MAX_FRAGMENT_CHARACTERS } = await importSource(
  "www/lib/assignment/index.ts",
);
const { linkAt, snippetAt } = await importSource("www/lib/export/links.ts");
const { escapeCode } = await importSource("www/lib/export/markup.ts");

const SEEDED = { seed: 6, numRuns: 200 };
const LESSON = {
  title: "Week 1: “rivers”",
  texts: [{ title: "One", text: "The girl walked down the ravine.\n\nIt was steep." }],
  form: "quick",
  items: [
    { band: 9, word: "ravine", sentence: "A [ravine].", answer: "a", distractors: ["b", "c", "d"] },
  ],
  threshold: 0.98,
  l1: "ja",
};
const fragmentOf = (json) => `assignment=${deflateSync(json).toString("base64url")}`;
const refused = (problem) => ({ name: "AssignmentError", problem });

test("a link written by the first release still opens", async () => {
  const link = readFileSync(new URL("../fixtures/hosts/link-1.txt", import.meta.url), "utf8");
  assert.deepEqual(await fromFragment(link), LESSON);
});

test("any text comes out of a link as it went in", async () => {
  const text = fc.array(fc.nat(0xffff)).map((units) => `x${String.fromCharCode(...units)}`);
  const texts = fc.array(fc.record({ title: text, text }, { noNullPrototype: true }));
  const survives = async (texts) => {
    const link = new URL(linkAt("https://school.example/", { texts })).href;
    assert.deepEqual(await fromFragment(link), { texts });
  };
  await fc.assert(fc.asyncProperty(texts, survives), SEEDED);
});

test("a link still opens after mail has wrapped it or a sentence has ended it", async () => {
  const fragment = toFragment(LESSON);
  for (const copy of [`${fragment}).`, fragment.replace(/.{60}/g, "$&%0D%0A%20")]) {
    assert.deepEqual(await fromFragment(`https://school.example/#${copy}`), LESSON);
  }
  assert.equal(await fromFragment("https://school.example/#top"), undefined);
});

test("a cut or changed link is refused, and never gives another lesson", async () => {
  const fragment = toFragment(LESSON);
  const place = fc.integer({ min: "assignment=".length, max: fragment.length - 1 });
  const isSafe = async (at, inserted, removed) => {
    const damaged = fragment.slice(0, at) + inserted + fragment.slice(at + removed);
    await fromFragment(`#${damaged}`).then(
      (lesson) => assert.deepEqual(lesson, LESSON),
      ({ problem }) => assert.equal(problem, "damaged"),
    );
  };
  const removed = fc.constantFrom(0, 1, 2, Infinity);
  await fc.assert(fc.asyncProperty(place, fc.string({ maxLength: 2 }), removed, isSafe), SEEDED);
  await assert.rejects(fromFragment(fragment.slice(0, -3)), refused("damaged"));
});

test("whatever JSON a link holds, it gives a valid assignment or a message", async () => {
  const field = fc.constantFrom(...Object.keys(LESSON), "version", "__proto__");
  const isSafe = (name, value) =>
    fromFragment(fragmentOf(JSON.stringify({ version: 1, ...LESSON, [name]: value }))).then(
      (lesson) => assert.deepEqual(checkAssignment(lesson), lesson),
      ({ name }) => assert.equal(name, "AssignmentError"),
    );
  await fc.assert(fc.asyncProperty(field, fc.jsonValue(), isSafe), SEEDED);
});

test("a link from a later release says so", async () => {
  await assert.rejects(fromFragment(fragmentOf('{"version":2,"texts":7}')), refused("newer"));
});

test("a short link that unpacks to 20 MB is refused at the limit", async () => {
  const bomb = JSON.stringify({ version: 1, texts: [{ title: "", text: "a".repeat(2e7) }] });
  const error = await fromFragment(fragmentOf(bomb)).catch((thrown) => thrown);
  assert.equal(error.problem, "damaged");
  assert.match(error.cause.message, /unpacks to more than/);
});

test("too much for a link is refused with the limit and a way out", () => {
  const varied = fc.sample(fc.uuid(), { seed: 1, numRuns: 3000 }).join(" ");
  for (const text of [varied, "a".repeat(2e6)]) {
    const message = new RegExp(`${MAX_FRAGMENT_CHARACTERS.toLocaleString("en")}.*file`);
    const make = () => toFragment({ texts: [{ title: "", text }] });
    assert.throws(make, { ...refused("too-long"), message });
  }
});

test("a wrong field is named, and an unknown one is left behind", () => {
  assert.throws(() => checkAssignment({ threshold: 95 }), /“threshold”/);
  assert.throws(() => checkAssignment({ texts: [{ title: "", text: " " }] }), /texts\.0\.text/);
  const texts = [{ title: "", text: "Hello.", shelfId: "7" }];
  assert.deepEqual(checkAssignment({ texts, names: ["Ana"] }), {
    texts: [{ title: "", text: "Hello." }],
  });
});

test("a link takes the site's address without its query or fragment", () => {
  const link = linkAt(" https://me:secret@school.example/read?key=1#old ", {});
  assert.match(link, /^https:\/\/school\.example\/read\/#assignment=[\w-]+$/);
  for (const site of [undefined, "school.example", "file:///yomeru.html", "javascript:alert(1)"]) {
    assert.throws(() => linkAt(site, {}), refused("no-site"));
  }
});

test("markup in a title stays text in the snippet", () => {
  const snippet = snippetAt("https://school.example/", { title: '"><img src=x>' });
  assert.deepEqual(snippet.match(/<\/?\w+/g), ["<iframe", "</iframe", "<script", "</script"]);
});

test("code that is put inside a page means what it meant", () => {
  const code = '((script) => ["<!--<SCRIPT></script>", /<script/u.test("<script"), 1<script])(2)';
  assert.doesNotMatch(escapeCode(code), /<\/?script/i);
  assert.deepEqual(eval(escapeCode(code)), eval(code));
});
