// The page must be easier to read than the texts that it helps with.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { load } from "yomeru";

const MESSAGES = new URL("../www/messages/", import.meta.url);
const NOT_FOR_LEARNERS = ["teacher.ts", "hosts.ts"];
const LAST_BAND = 3;
const LEAST_SHARE = 0.98;

/** Reads the source rather than running it, so that every branch of a function counts. */
function wordingOf(source) {
  const found = [];
  function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isTemplateExpression(node)) {
      // Each value that is filled in becomes a mark that is not a word.
      const pieces = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
      found.push(pieces.map(({ text }) => text).join("…"));
    } else if (ts.isStringLiteralLike(node) && !isCode(node)) found.push(node.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("messages.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}

/** A key, or an argument such as a locale. */
const isCode = (node) =>
  node.parent.name === node ||
  (ts.isCallExpression(node.parent) && ts.isPropertyAccessExpression(node.parent.expression));

test("wording is found in strings, templates and every branch of a function", () => {
  const source = `import { a } from "./code";
    export const m = { "a-key": "Plain", f: (n: number) => n ? \`Got \${n.toLocaleString("en")} more\` : "None" };`;
  assert.deepEqual(wordingOf(source), ["Plain", "Got … more", "None"]);
});

test("98% of the wording for learners is within the first 3,000 families", async (context) => {
  const text = readdirSync(MESSAGES)
    .filter((name) => !NOT_FOR_LEARNERS.includes(name))
    .flatMap((name) => wordingOf(readFileSync(new URL(name, MESSAGES), "utf8")))
    .join("\n\n");
  const { words, tokenCount } = await (await load()).analyze(text, { vocabularySize: 3000 });
  const total = (some) => some.reduce((sum, { count }) => sum + count, 0);
  const list = (some) =>
    some
      .toSorted((a, b) => b.count - a.count)
      .map(({ headword, count }) => `${headword} ${count}`)
      .join(", ");

  // Names and numbers are left out of both sides, so that they cannot raise the share.
  const free = words.filter(({ kind }) => kind === "free");
  const outside = words.filter(({ kind, band }) => kind !== "free" && !(band && band <= LAST_BAND));
  const counted = tokenCount - total(free);
  const share = 1 - total(outside) / counted;
  context.diagnostic(`${(100 * share).toFixed(2)}% of ${counted} running words`);
  context.diagnostic(`Outside: ${list(outside)}`);
  context.diagnostic(`Not counted: ${list(free)}`);
  assert.ok(counted > 2000, "the messages were found");
  assert.ok(share >= LEAST_SHARE, `outside: ${list(outside)}`);
});
