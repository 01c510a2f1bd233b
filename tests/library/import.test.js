import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "yomeru";
import { docxOf, epubOf, fileOf, fixture, fixtureBytes, pdfOf } from "../support/files.js";
import { importSource } from "../support/source.js";

const { importFile, toPlainText } = await importSource("www/import/index.ts");

const open = async (name, ...parts) => toPlainText(await importFile(fileOf(name, ...parts)));
const paragraphsOf = async (name, ...parts) => (await open(name, ...parts)).text.split("\n\n");

const TITLE = "The Night Ferry";
const CHAPTERS = ["The Harbour", "The Crossing", "The Island"];
const STORY = String(fixtureBytes("story.md"))
  .replace(/^---[^]*?---|^# |\*/gm, "")
  .trim();

const STRUCTURED = [
  ...["pandoc.docx", "pandoc.epub", "pandoc-2.epub", "pandoc.html"],
  ...["libreoffice.docx", "libreoffice.epub", "libreoffice.html", "libreoffice.pdf"],
  ...["book.pdf", "two-columns.pdf", "story.md"],
];

for (const name of [...STRUCTURED, "pandoc-wrapped.txt", "libreoffice-1252.txt"]) {
  test(`${name} gives the story's paragraphs and nothing else`, async () => {
    const { title, text, chapters } = toPlainText(await importFile(fixture(name)));
    assert.equal(text.replace(`${TITLE}\n\n`, ""), STORY);
    if (!STRUCTURED.includes(name)) return;
    assert.equal(title, TITLE);
    const expected = CHAPTERS.map((title) => ({ title, start: text.indexOf(title) }));
    assert.deepEqual(chapters.slice(-3), expected);
  });
}

test("a file is read by its content when its name is wrong", async () => {
  for (const name of ["pandoc.docx", "pandoc.epub", "book.pdf"]) {
    assert.equal((await open("download.txt", fixtureBytes(name))).title, TITLE);
  }
});

test("text opens in the encodings that Windows and Word save", async () => {
  const text = "It’s a “fine” day.";
  const around = (apostrophe, left, right) =>
    Buffer.from(`It${apostrophe}s a ${left}fine${right} day.`, "latin1");
  const encoded = {
    utf8: Buffer.from(text),
    utf8Bom: Buffer.from(`\uFEFF${text}`),
    utf16: Buffer.from(`\uFEFF${text}`, "utf16le"),
    utf16BigEndian: Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    windows1252: around("\x92", "\x93", "\x94"),
    shiftJis: around("\x81\x66", "\x81\x67", "\x81\x68"),
    gbk: around("\xA1\xAF", "\xA1\xB0", "\xA1\xB1"),
  };
  for (const [encoding, bytes] of Object.entries(encoded)) {
    assert.equal((await open("a.txt", bytes)).text, text, encoding);
  }
});

test("one accented letter at the end of a long text is still decoded", async () => {
  const text = `${"We sat by the window. ".repeat(20_000)}It was a good café`;
  for (const encoding of ["utf8", "latin1"]) {
    assert.ok((await open("a.txt", Buffer.from(text, encoding))).text === text, encoding);
  }
});

test("plain text has a chapter at each numbered heading, but not in its contents list", async () => {
  const source = "Chapter 1\r\nChapter 2\r\n\r\nChapter 1\r\nIt 🐐 rained.\r\nII\r\nIt stopped.";
  const { text, chapters } = await open("My book.txt", source);
  assert.deepEqual(
    chapters.map(({ start }) => text.slice(start, start + 13)),
    ["Chapter 1\n\nIt", "II\n\nIt stoppe"],
  );
});

test("blocks and line breaks keep words apart, and inline markup does not", async () => {
  const yomeru = await load();
  const wordsOf = async (name, bytes) => {
    const { text } = await open(name, bytes);
    const { start, end } = (await yomeru.analyze(text, { vocabularySize: 3000 })).spans;
    return Array.from(start, (from, index) => text.slice(from, end[index])).join("|");
  };
  const pages = {
    "<p>We left early</p><p>Snow lay<br/>everywhere</p>": "We|left|early|Snow|lay|everywhere",
    "<p>He was <i>un</i>happy and <b>went</b> out.</p>": "He|was|unhappy|and|went|out",
    "<table><tr><td>one<td>two</table><ul><li>red<li>blue</ul>": "one|two|red|blue",
  };
  for (const [page, words] of Object.entries(pages)) {
    assert.equal(await wordsOf("a.xhtml", page), words);
    assert.equal(await wordsOf("a.epub", epubOf({ "a.xhtml": page })), words);
  }
  const srt = "\uFEFF1\r\n00:00:04,000 --> 00:00:06,000\r\n<i>Open the gate.</i>\r\n\r\n";
  assert.equal(await wordsOf("a.srt", srt), "Open|the|gate");
  yomeru.close();
});

test("a web page gives its article without menus, comments or scripts", async () => {
  const body = STORY.split("\n\n").filter((paragraph) => paragraph.length > 100);
  const page = `<title>${TITLE} and other tales</title>
    <div class="menu"><a href="/">Home</a> <a href="/shop">Shop</a></div>
    <div class="post">${body.map((text) => `<p>${text}`).join("")}<script>steal()</script></div>
    <div class="comments"><p>First! What a lovely story, I must say.</div>
    <div class="footer"><a href="/legal">Cookie settings</a></div>`;
  const whole = `<!doctype html><html><head>${page.replace("</title>", "$&</head><body>")}</body></html>`;
  for (const html of [page, whole]) {
    assert.deepEqual(await paragraphsOf("a.html", html), [`${TITLE} and other tales`, ...body]);
  }
});

test("a web page is decoded as it declares, unless it was saved again as UTF-8", async () => {
  const page = '<meta charset="iso-8859-1"><p>It cost £5.</p>';
  for (const encoding of ["latin1", "utf8"]) {
    assert.equal((await open("a.htm", Buffer.from(page, encoding))).text, "It cost £5.");
  }
});

test("Markdown loses its marks, and escaped markup stays text", async () => {
  const source = "A [link](http://a.test), ![a cat](c.png)**bold**[^1] `<b>` &amp; more.\n\n- one";
  assert.deepEqual(await paragraphsOf("a.md", source), ["A link, bold <b> & more.", "one"]);
});

test("a Word file gives its text as it stands after tracked changes", async () => {
  const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const changes = `<w:del><w:r><w:delText>cat</w:delText></w:r></w:del><w:ins>${run("dog")}</w:ins>`;
  const breaks = `<w:r><w:tab/></w:r>${run("ran")}<w:r><w:br w:type="page"/></w:r>${run("off")}`;
  const bytes = docxOf(`<w:p>${run("The ")}${changes}${breaks}</w:p>`);
  assert.equal((await open("a.docx", bytes)).text, "The dog ran\noff");
});

test("an EPUB's chapters may start inside a page, and its notes' marks are dropped", async () => {
  const page = `<head><title/></head><p id="a">It began<a epub:type="noteref">1</a>.</p>
    <p><a id="b"/>It <ruby>ended<rt>owari</rt></ruby>.</p>`;
  const point = (title, id) =>
    `<navPoint><navLabel><text>${title}</text></navLabel><content src="my%20page.html#${id}"/></navPoint>`;
  const ncx = `<ncx>${point("Start", "a")}${point("End", "b")}</ncx>`;
  assert.deepEqual(await open("Tale.epub", epubOf({ "my page.html": page }, { "toc.ncx": ncx })), {
    title: "Tale",
    text: "It began.\n\nIt ended.",
    chapters: [
      { title: "Start", start: 0 },
      { title: "End", start: 11 },
    ],
  });
});

test("words that a PDF cuts at the end of a line are mended", async () => {
  const yomeru = await load();
  const lines = [
    "The members of the club had made a good argu-",
    "ment for a new plan, and they called it a long-",
    "term answer to the problems of both the pre-",
    "and post-war years.",
  ];
  const { blocks } = await importFile(fileOf("a.pdf", pdfOf([lines])), yomeru);
  assert.match(blocks[0].text, /good argument for .* long-term answer .* pre- and post-war/);
  yomeru.close();
});

test("a PDF with many pages of pictures opens, and says what was left out", async () => {
  const { blocks, warning } = await importFile(fileOf("a.pdf", pdfOf([["The start."], [], []])));
  assert.equal(blocks[0].text, "The start.");
  assert.match(warning, /2 of the 3 pages have no text/);
});

test("subtitles are joined into sentences, with a paragraph for each speaker or pause", async () => {
  const srt = `1\n00:00:01,000 --> 00:00:02,000 X1:10\n{\\an8}If you go\n \n2
00:00:02,100 --> 00:00:03,000\n<font color="red">now,</font> I stay.\n3
00:00:09,000 --> 00:00:10,000\n- Why?\n- Tom &amp; I said so.`;
  const expected = ["If you go now, I stay.", "Why?", "Tom & I said so."];
  assert.deepEqual(await paragraphsOf("a.srt", srt), expected);
});

test("WebVTT loses its notes, names and repeated lines", async () => {
  const vtt = `WEBVTT\n\nNOTE not spoken\n\nintro\n00:01.000 --> 00:02.000 align:start\n \n<v Ann>Bottom line: we<00:01.500><c> wait</c>
\nsecond\n00:02.000 --> 00:03.000\nBottom line: we wait\nfor the tide.\n`;
  assert.deepEqual(await paragraphsOf("a.vtt", vtt), ["Bottom line: we wait for the tide."]);
});

test("a subtitle with an impossible time is reported", async () => {
  const srt = "1\n00:00:01,000 --> 00:00:02,000\nHello.\n\n2\n00:00:99,000 --> 00:00:03,000\nBye.";
  assert.match((await importFile(fileOf("a.srt", srt))).warning, /wrong time.*\(1\)/);
});
