import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";

/** @typedef {Record<string, string | Uint8Array | undefined>} Parts */

/** @param {string} name */
export const fixturePath = (name) =>
  fileURLToPath(new URL(`../fixtures/files/${name}`, import.meta.url));

/** @param {string} name */
export const fixtureBytes = (name) => readFileSync(fixturePath(name));

/** @type {(name: string, ...parts: BlobPart[]) => File} */
export const fileOf = (name, ...parts) => new File(parts, name);

/** @param {string} name */
export const fixture = (name) => fileOf(name, fixtureBytes(name));

/** @param {Parts} parts strings or bytes, by path */
export const zipOf = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).flatMap(([path, part]) =>
        part === undefined ? [] : [[path, typeof part === "string" ? strToU8(part) : part]],
      ),
    ),
  );

/**
 * A zipped fixture with some parts replaced, or with `undefined` taken out.
 * @param {string} name
 * @param {Parts} parts
 */
export const changedFixture = (name, parts) =>
  zipOf({ ...unzipSync(fixtureBytes(name)), ...parts });

/** @param {string} body WordprocessingML */
export const docxOf = (body) =>
  changedFixture("pandoc.docx", {
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });

/**
 * The smallest EPUB that holds these pages, with any other parts.
 * @param {Parts} pages
 * @param {Parts} [parts]
 */
export function epubOf(pages, parts = {}) {
  const paths = Object.keys(pages);
  const items = paths.map((path, id) => `<item id="p${id}" href="${encodeURI(path)}"/>`);
  const spine = paths.map((_, id) => `<itemref idref="p${id}"/>`);
  const ncx = '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>';
  return zipOf({
    "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
    "book.opf": `<package><manifest>${items.join("")}${ncx}</manifest><spine>${spine.join("")}</spine></package>`,
    ...pages,
    ...parts,
  });
}

/**
 * A PDF in 10-point Helvetica.
 * @param {(string[] | Uint8Array)[]} pages each a list of lines, or a deflated stream
 */
export function pdfOf(pages, filters = "/FlateDecode") {
  /** @param {string[]} lines */
  const draw = (lines) => `BT /F 10 Tf 12 TL 50 800 Td ${lines.map(show).join(" ")} ET`;
  /** @param {string} line */
  const show = (line) => `(${line.replace(/[\\()]/g, "\\$&")}) Tj T*`;
  const font = "<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>";
  const kids = pages.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 595 842]/Resources<</Font ${font}>>>>`,
    ...pages.flatMap((page, index) => {
      const isLines = Array.isArray(page);
      const stream = isLines ? draw(page) : Buffer.from(page).toString("latin1");
      const filter = isLines ? "" : `/Filter${filters}`;
      return [
        `<</Type/Page/Parent 2 0 R/Contents ${4 + 2 * index} 0 R>>`,
        `<</Length ${stream.length}${filter}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + trailer, "latin1");
}
