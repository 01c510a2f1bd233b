import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "yomeru";

const yomeru = await load();
after(() => yomeru.close());

/** Explains the word in square brackets. */
function explain(marked, l1) {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  return yomeru.explain(marked.replace(/[[\]]/g, ""), start, end, l1);
}

test("an inflected word gives its headword, definitions and translations", async () => {
  const entry = await yomeru.lookUp("ravines", "ja");
  assert.equal(entry.headword, "ravine");
  assert.match(entry.definitions[0].text, /valley/);
  assert.match(entry.ipa, /ˈvi/);
  assert.ok(entry.translations.includes("峡谷"), entry.translations.join());
  assert.deepEqual((await yomeru.lookUp("ravines")).translations, []);
  assert.deepEqual((await yomeru.lookUp("ravines", "en")).translations, []);
});

test("each of the 13 languages translates a common word", async () => {
  const water = {
    ar: "ماء",
    de: "Wasser",
    es: "agua",
    fr: "eau",
    hi: "पानी",
    it: "acqua",
    ja: "水",
    ko: "물",
    pt: "água",
    ru: "вода",
    te: "నీరు",
    tr: "su",
    zh: "水",
  };
  for (const [l1, expected] of Object.entries(water)) {
    const { translations } = await yomeru.lookUp("water", l1);
    assert.ok(translations.slice(0, 3).includes(expected), `${l1}: ${translations}`);
  }
});

test("the everyday sense comes first", async () => {
  for (const [word, definition, spanish] of [
    ["bridge", /cross/, "puente"],
    ["table", /furniture/, "mesa"],
    ["bank", /financial/, "banco"],
    ["run", /fast/, "correr"],
    ["fair", /favoritism/, "justo"],
    ["book", /written work/, "libro"],
    ["mouse", /rodent/, "ratón"],
    ["spring", /season/, "primavera"],
  ]) {
    const { definitions, translations } = await yomeru.lookUp(word, "es");
    assert.match(definitions[0].text, definition);
    assert.equal(translations[0], spanish);
  }
});

test("everyday words carry no crude sense", async () => {
  for (const word of ["know", "queen", "fairy", "tool", "frog", "cow", "bush", "member", "jazz"]) {
    const { definitions } = await yomeru.lookUp(word);
    assert.doesNotMatch(
      JSON.stringify(definitions),
      /offensive|obscene|sexual|sex organ|pubic|descent/,
      word,
    );
  }
});

test("any form of a word leads to its entry", async () => {
  const forms = {
    went: "go",
    was: "be",
    mice: "mouse",
    criteria: "criterion",
    Children: "child",
    "  BOOKS ": "book",
    "girl’s": "girl",
    "won't": "will",
    "cafe\u0301": "cafe",
    "gov\u00adern": "govern",
    "“tables,”": "table",
    "turned down": "turn down",
    "traffic lights": "traffic light",
    "e-mail": "email",
    "neigh-\nbours": "neighbour",
    kinder: "kind",
    building: "building",
    interested: "interested",
    news: "news",
    glasses: "glasses",
  };
  for (const [form, headword] of Object.entries(forms)) {
    const entry = await yomeru.lookUp(form);
    assert.equal(entry.headword, headword);
    assert.ok(entry.definitions.length, form);
  }
});

test("British and American spellings give the same entry", async () => {
  for (const pair of [
    "colour color",
    "centre center",
    "realise realize",
    "grey gray",
    "neighbours neighbors",
  ]) {
    const [british, american] = await Promise.all(
      pair.split(" ").map((word) => yomeru.lookUp(word, "de")),
    );
    assert.ok(british.translations.length, pair);
    assert.deepEqual(british, american);
  }
});

test("function words have definitions that are labelled as model-written", async () => {
  for (const word of ["the", "of", "although", "a", "it", "who", "would", "in"]) {
    assert.ok((await yomeru.lookUp(word)).definitions[0].modelWritten, word);
  }
  assert.ok(!(await yomeru.lookUp("ravine")).definitions[0].modelWritten);
});

test("a word with no entry falls back on its family or parts, and says so", async () => {
  for (const [word, related] of [
    ["unbridgeableness", ["unbridgeable", "bridge"]],
    ["moonbase", ["moon", "base"]],
    ["cat-shaped", ["cat", "shape", "shaped"]],
  ]) {
    const { headword, usages, definitions } = await yomeru.lookUp(word);
    assert.equal(headword, word);
    assert.ok(definitions.length, word);
    assert.ok(
      usages.every((usage) => usage.related && related.includes(usage.headword)),
      word,
    );
  }
  assert.deepEqual(await yomeru.glosses(["moonbase"]), [null]);
});

test("a word that is nowhere gives empty lists", async () => {
  for (const word of ["xyzzyq", "123", "日本", "?!", "__proto__x", "\ud800", "q".repeat(100_000)]) {
    const { definitions, translations } = await yomeru.lookUp(word, "fr");
    assert.deepEqual([definitions, translations], [[], []]);
  }
});

test("the sentence decides the part of speech", async () => {
  for (const [sentence, headword, part, german] of [
    ["Please [book] a table.", "book", "verb", "buchen"],
    ["Please book a [table].", "table", "noun", "Tisch"],
    ["He [saw] the saw.", "see", "verb", "sehen"],
    ["Use the [saw].", "saw", "noun", "Säge"],
    ["They are [building] a house.", "build", "verb", "bauen"],
    ["It is a tall [building].", "building", "noun", "Gebäude"],
    ["The [leaves] fell.", "leaf", "noun", "Blatt"],
    ["He [lay] on the bed.", "lie", "verb", "liegen"],
    ["We met in [March].", "March", "name", "März"],
  ]) {
    const [first] = (await explain(sentence, "de")).entry.usages;
    assert.deepEqual([first.headword, first.partOfSpeech], [headword, part], sentence);
    assert.ok(first.translations.includes(german), `${sentence} ${first.translations}`);
  }
});

test("a phrase is found from any of its words, inflected or split", async () => {
  for (const [sentence, phrase, words] of [
    ["She [turned] it down.", "turn down", "turned down"],
    ["She turned the generous offer [down].", "turn down", "turned down"],
    ["He left [out] a word.", "leave out", "left out"],
    ["She [brought] two of them up.", "bring up", "brought up"],
    ["I can't [put] up with it.", "put up with", "put up with"],
    ["She made up her [mind].", "make up one's mind", "made up her mind"],
    ["He took the cost into [account].", "take into account", "took into account"],
    ["It is not at [all] cold.", "at all", "at all"],
    ["In [spite] of that, we went.", "in spite of", "In spite of"],
    ["The [traffic] lights changed.", "traffic light", "traffic lights"],
    ["He is a well-[known] man.", "well-known", "well - known"],
  ]) {
    const found = (await explain(sentence)).phrase;
    assert.equal(found?.entry.headword, phrase, sentence);
    const plain = sentence.replace(/[[\]]/g, "");
    assert.equal(found.words.map(({ start, end }) => plain.slice(start, end)).join(" "), words);
  }
});

test("words that only happen to meet are no phrase", async () => {
  for (const sentence of [
    "[Put] the book on the table.",
    "They [ran] up the hill.",
    "She [called] the dog in the garden.",
    "Look at [all] the doors.",
    "What [kind] of bird is it?",
    "I [live] in Paris.",
    "She [turned] it. Down came the rain.",
    "She [gave] him a hand up.",
    "[Make] it clear.",
  ]) {
    assert.equal((await explain(sentence)).phrase?.entry.headword, undefined, sentence);
  }
});

test("the sentence and offsets are right deep inside a long text", async () => {
  const before = "An owl 🦉 flew by. ".repeat(100_000);
  const text = `${before}She turned it down. Then she left.`;
  const { sentence, phrase } = await yomeru.explain(text, before.length + 4, before.length + 10);
  assert.deepEqual(sentence, {
    start: before.length,
    end: before.length + 19,
    text: "She turned it down.",
  });
  assert.deepEqual(
    phrase.words.map(({ start, end }) => text.slice(start, end)),
    ["turned", "down"],
  );
});

test("glosses are translations where there are any, and else short English", async () => {
  const [ravines, unknown] = await yomeru.glosses(["ravines", "xyzzyq"], "es");
  assert.deepEqual(
    [ravines.headword, ravines.short, ravines.language, unknown],
    ["ravine", "barranco", "es", null],
  );
  const [english] = await yomeru.glosses(["ravines"]);
  assert.deepEqual([english.short, english.language], ["deep narrow steep-sided valley", "en"]);
  assert.deepEqual(await yomeru.glosses([]), []);
});

test("glosses in a text follow each word's sentence and phrase", async () => {
  const text = "I read a book. Please book a room. She turned it down.";
  const spans = [...text.matchAll(/book|turned/g)].map(({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
  const glosses = await yomeru.glossesIn(text, spans, "es");
  assert.deepEqual(
    glosses.map(({ short }) => short),
    ["libro", "reservar", "rechazar"],
  );
  assert.deepEqual(await yomeru.glossesIn(text, []), []);
});

test("bad arguments are refused by name, and the engine goes on", async () => {
  for (const [call, message] of [
    [() => yomeru.lookUp("cat", "xx"), /no dictionary for the language "xx"/],
    [() => yomeru.lookUp("cat", "../en"), /no dictionary/],
    [() => yomeru.lookUp("cat", 5), /l1 must be a string/],
    [() => yomeru.lookUp(null), /word must be a string/],
    [() => yomeru.lookUp(" "), /blank/],
    [() => yomeru.glosses("cat"), /words must be an array/],
    [() => yomeru.explain("A cat.", 2, 99), /from 0 to 6, found 99/],
    [() => yomeru.explain("A cat.", 5, 2), /in order/],
    [() => yomeru.explain("A cat.", 1.5, 5), /whole numbers/],
    [() => yomeru.explain("A cat.", 1, 2), /must hold a word/],
    [() => yomeru.explain("🦉 cat", 1, 2), /must hold a word/],
    [() => yomeru.glossesIn("A cat.", [null]), /whole numbers/],
  ]) {
    await assert.rejects(call, { code: "bad-argument", message });
  }
  assert.equal((await yomeru.lookUp("cats")).headword, "cat");
});
