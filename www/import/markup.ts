/** HTML or XHTML to blocks. The parser only reads a string: it cannot fetch or run anything. */

import { Parser } from "htmlparser2";
import { type Block, oneLine } from "./blocks";
import { brokenFile } from "./error";
import { checkTextLength, LIMITS } from "./limits";
import { textToBlocks } from "./text";

const names = (list: string) => new Set(list.split(" "));

const BLOCK_TAGS = names(
  "address article aside blockquote body caption center dd details div dl dt fieldset figcaption " +
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main ol p pre section " +
    "summary table td th tr ul",
);
/** Their content is not read aloud as part of the text. */
const SKIPPED_TAGS = names(
  "annotation audio button canvas del desc iframe nav noscript rp rt script select style svg " +
    "template textarea title video xml",
);
const SKIPPED_ROLES = /\b(?:noteref|backlink|pagebreak|navigation)\b/;
/** Links between a footnote and its mark, as Word and LibreOffice name them. */
const NOTE_LINK = /^#(?:(?:foot|end)note-|sd(?:foot|end)note|_ftn|_edn)/;

export interface Markup {
  title: string;
  blocks: Block[];
  /** For each `id`, the index of the block that holds or follows it. */
  anchors: Map<string, number>;
  /** The sum of the depths of all elements: what a walk up from each of them costs. */
  weight: number;
  hasLinks: boolean;
}

function isSkipped(tag: string, attributes: Record<string, string>): boolean {
  return (
    SKIPPED_TAGS.has(tag) ||
    "hidden" in attributes ||
    SKIPPED_ROLES.test(`${attributes["epub:type"]} ${attributes.role}`) ||
    NOTE_LINK.test(attributes.href ?? "") ||
    /display:\s*none/.test(attributes.style ?? "")
  );
}

export function readMarkup(html: string): Markup {
  const markup: Markup = { title: "", blocks: [], anchors: new Map(), weight: 0, hasLinks: false };
  const open: string[] = [];
  /** Depths at which a skipped element, a heading and preformatted text began, or 0. */
  const inside = { skipped: 0, heading: 0, pre: 0 };
  let lines = [""];
  let length = 0;

  function endBlock() {
    if (inside.pre) {
      for (const block of textToBlocks(lines.join("\n"))) markup.blocks.push(block);
    } else if (inside.heading) {
      const text = oneLine(lines.join(" "));
      const level = Number(open[inside.heading - 1]![1]);
      if (text) markup.blocks.push({ kind: "heading", text, level });
    } else {
      // Two line breaks in a row are how older pages end a paragraph.
      for (const text of lines
        .map(oneLine)
        .join("\n")
        .trim()
        .split(/\n{2,}/)) {
        if (text) markup.blocks.push({ kind: "paragraph", text });
      }
    }
    lines = [""];
  }

  const handlers: ConstructorParameters<typeof Parser>[0] = {
    onopentag(tag, attributes) {
      if (BLOCK_TAGS.has(tag) && !inside.skipped) endBlock();
      const depth = open.push(tag);
      if (depth > LIMITS.markupDepth) throw brokenFile();
      markup.weight += depth;
      markup.hasLinks ||= tag === "a" && /^[^#]/.test(attributes.href ?? "");
      const id = attributes.id ?? attributes.name;
      if (id) markup.anchors.set(id, markup.blocks.length);

      if (inside.skipped) return;
      if (isSkipped(tag, attributes)) inside.skipped = depth;
      else if (tag === "br") lines.push("");
      else if (tag === "pre") inside.pre ||= depth;
      else if (/^h[1-6]$/.test(tag)) inside.heading ||= depth;
    },
    ontext(text) {
      if (open.at(-1) === "title" && inside.skipped === open.length) markup.title += text;
      if (inside.skipped) return;
      lines[lines.length - 1] += text;
      if (/\S/.test(text)) checkTextLength((length += text.length));
    },
    onclosetag(tag) {
      if (BLOCK_TAGS.has(tag) && !inside.skipped) endBlock();
      if (inside.skipped === open.length) inside.skipped = 0;
      if (inside.heading === open.length) inside.heading = 0;
      if (inside.pre === open.length) inside.pre = 0;
      open.pop();
    },
  };
  new Parser(handlers, { recognizeSelfClosing: true }).end(html);
  endBlock();
  return markup;
}
