import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import {
  changedFixture,
  docxOf,
  epubOf,
  fileOf,
  fixture,
  fixtureBytes,
  pdfOf,
  zipOf,
} from "../support/files.js";
import { importSource } from "../support/source.js";

const { importFile, ImportError, LIMITS } = await importSource("www/import/index.ts");

const refuses = (file, problem, message = /./) =>
  assert.rejects(importFile(file), { name: "ImportError", problem, message }, file.name);

const encrypted = (path) => ({
  "META-INF/encryption.xml": `<encryption><e:EncryptedData><e:CipherReference URI="${path}"/></e:EncryptedData></encryption>`,
});

test("each file that cannot be read gets a message that names the cause", async () => {
  await refuses(fixture("scanned.pdf"), "scanned", /pictures of pages/);
  await refuses(fixture("password.pdf"), "password", /password/);
  await refuses(fixture("old.doc"), "old-format", /\.doc\b.*\.docx/);
  await refuses(fixture("open-document.odt"), "unsupported", /\.docx/);
  await refuses(fixture("class.xlsx"), "unsupported");
  await refuses(fileOf("a.doc", "{\\rtf1 Hello}"), "unsupported", /\.docx/);
  await refuses(fileOf("a.png", "\x89PNG\r\n\x1A\n\0\0\0"), "unsupported", /EPUB/);
  await refuses(fileOf("a.txt"), "empty");
  await refuses(fileOf("a.txt", "\uFEFF \r\n"), "empty");
  await refuses(fileOf("a.html", "<img src=a.png><script>a</script>"), "empty");
  await refuses(fileOf("a.pdf", "<html>Not found</html>"), "broken");
  await refuses(fileOf("a.srt", "There are no times here."), "broken");
  const locked = Buffer.from("EncryptedPackage", "utf16le");
  await refuses(fileOf("a.docx", fixtureBytes("old.doc").subarray(0, 512), locked), "password");
});

test("encrypted pages mean DRM, and encrypted fonts do not", async () => {
  const pages = { "text/one.html": "<p>Hello.</p>" };
  await refuses(fileOf("a.epub", epubOf(pages, encrypted("text/one.html"))), "drm", /DRM/);
  const { blocks } = await importFile(fileOf("a.epub", epubOf(pages, encrypted("serif.otf"))));
  assert.equal(blocks[0].text, "Hello.");
});

test("a file that is cut short, or a book that lacks a page, is broken", async () => {
  for (const name of ["pandoc.docx", "pandoc.epub", "book.pdf"]) {
    await refuses(fileOf(name, fixtureBytes(name).subarray(0, 3000)), "broken");
  }
  await refuses(
    fileOf("a.epub", changedFixture("pandoc.epub", { "EPUB/text/ch002.xhtml": undefined })),
    "broken",
  );
});

test("text at the limit opens whole, and one more character is refused", async () => {
  const text = "a".repeat(LIMITS.textCharacters);
  assert.equal((await importFile(fileOf("a.txt", text))).blocks[0].text.length, text.length);
  await refuses(fileOf("a.txt", text, "a"), "too-large", /16,000,000 characters/);
  await refuses(fileOf("a.epub", epubOf({ a: text, b: "a" })), "too-large");
});

test("a file past the size limit is refused without being read", async () => {
  await refuses({ name: "a.pdf", size: LIMITS.fileBytes + 1 }, "too-large", /200 MB/);
});

test("a PDF with too many pages, and a zip with too many parts, are refused", async () => {
  const pages = Array(LIMITS.pdfPages + 1).fill([]);
  await refuses(fileOf("a.pdf", pdfOf(pages)), "too-large", /too many pages/);
  const parts = Array.from({ length: LIMITS.zipEntries + 1 }, (_, index) => [`p${index}`, ""]);
  await refuses(fileOf("a.epub", zipOf(Object.fromEntries(parts))), "too-large", /too many parts/);
});

test("a zip bomb is refused, even one that hides its size", async () => {
  const bomb = Buffer.from(
    zipOf({ "word/document.xml": new Uint8Array(LIMITS.unpackedBytes + 1) }),
  );
  await refuses(fileOf("a.docx", bomb), "unpacks-too-large", /64 MB/);
  bomb.writeUInt32LE(1000, 22);
  bomb.writeUInt32LE(1000, bomb.lastIndexOf("PK\x01\x02") + 24);
  await refuses(fileOf("a.docx", bomb), "broken");
});

test("a PDF bomb, and a Word file of endless empty paragraphs, are refused", async () => {
  const spaces = deflateSync(Buffer.alloc(LIMITS.unpackedBytes + 1, " "));
  await refuses(fileOf("a.pdf", pdfOf([spaces])), "unpacks-too-large");
  const twice = pdfOf([deflateSync(spaces)], "[/FlateDecode/FlateDecode]");
  await refuses(fileOf("a.pdf", twice), "unpacks-too-large");
  await refuses(fileOf("a.docx", docxOf("<w:p/>".repeat(LIMITS.docxElements))), "too-large");
});

test("markup nested without end is refused", async () => {
  await refuses(fileOf("a.html", "<div>".repeat(1_000_000), "Hello."), "broken");
  await refuses(fileOf("a.md", "> ".repeat(100_000), "Hello."), "broken");
});

test("a damaged file opens or gives an ImportError, whichever bytes change", async () => {
  const names = ["pandoc.docx", "pandoc.epub", "pandoc.html", "book.pdf", "story.md"];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1 });
  const property = fc.asyncProperty(fc.constantFrom(...names), edits, async (name, changes) => {
    const bytes = fixtureBytes(name);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    const outcome = await importFile(fileOf(name, bytes)).catch((error) => error);
    assert.ok(outcome instanceof ImportError || outcome.blocks.every(({ text }) => text.trim()));
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});
