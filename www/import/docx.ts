import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import type { Contents } from "./blocks";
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

export async function readDocx(zip: Zip): Promise<Contents> {
  const parts = await zip.xmlParts();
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
