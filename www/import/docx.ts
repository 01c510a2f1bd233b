import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import { importMessages as messages } from "../messages/import";
import type { Contents } from "./blocks";
import { ImportError } from "./error";
import { LIMITS } from "./limits";
import { readMarkup } from "./markup";
import { repack, type Zip } from "./zip";

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  // A table of contents only repeats the headings.
  "p[style-name^='toc '] => !",
  "p[style-name^='Contents '] => !",
  "br[type='page'] => br",
  "br[type='column'] => br",
];

/** Each "<" that is not followed by "/". */
function countElements(xml: Uint8Array): number {
  let count = 0;
  for (let at = xml.indexOf(0x3c); at >= 0; at = xml.indexOf(0x3c, at + 1)) {
    if (xml[at + 1] !== 0x2f) count++;
  }
  return count;
}

export async function readDocx(zip: Zip): Promise<Contents> {
  const parts = await zip.xmlParts();
  if (
    Object.values(parts).reduce((sum, part) => sum + countElements(part), 0) > LIMITS.docxElements
  ) {
    throw new ImportError("too-large", messages.tooManyParts(LIMITS.docxElements));
  }
  const buffer = repack(parts);
  // Mammoth takes its input by one name in a browser, and by another in Node.
  const input = { arrayBuffer: buffer, buffer };
  const { value: html } = await mammoth.convertToHtml(input, {
    styleMap: STYLE_MAP,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
  });
  const properties = new TextDecoder().decode(parts["docProps/core.xml"]);
  const titles = DomUtils.getElementsByTagName("dc:title", parseDocument(properties));
  return { title: DomUtils.textContent(titles), blocks: readMarkup(html).blocks };
}
