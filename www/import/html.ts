/** A saved web page: the article, without the menus around it. */

import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom/worker";
import { type Contents, oneLine } from "./blocks";
import { decodeText } from "./decode";
import { type Markup, readMarkup } from "./markup";

/** A longer text is a book, of which Readability might keep one chapter. */
const MAX_ARTICLE_CHARACTERS = 300_000;
/** Readability's time grows with this. A heavy news page weighs about 100,000. */
const MAX_ARTICLE_WEIGHT = 500_000;

export async function read(bytes: Uint8Array): Promise<Contents> {
  const head = String.fromCharCode(...bytes.subarray(0, 2048));
  const html = await decodeText(bytes, /<meta[^>]+charset=["']?((?!utf)[\w-]+)/i.exec(head)?.[1]);
  const page = readMarkup(html);
  return (
    (mayHaveMenus(page) && articleOf(html, page.title)) || {
      title: page.title,
      blocks: page.blocks,
    }
  );
}

/** A page with no links was saved from a word processor, and all of it is the text. */
function mayHaveMenus({ hasLinks, weight, blocks }: Markup): boolean {
  const length = blocks.reduce((sum, block) => sum + block.text.length, 0);
  return hasLinks && weight <= MAX_ARTICLE_WEIGHT && length <= MAX_ARTICLE_CHARACTERS;
}

function articleOf(html: string, pageTitle: string): Contents | undefined {
  // Unlike a browser, linkedom does not supply the tags that HTML lets a page leave out.
  const isWhole = /<html[\s>]/i.test(html) && /<body[\s>]/i.test(html);
  const whole = isWhole
    ? html
    : `<html><body>${html.replace(/<!doctype[^>]*>/i, "")}</body></html>`;
  const article = new Readability(parseHTML(whole).document).parse();
  const { blocks } = readMarkup(article?.content ?? "");
  if (blocks.length === 0) return undefined;

  // Readability takes the headline out of the article.
  const title = oneLine(article?.title || pageTitle);
  if (title && blocks[0]!.text !== title)
    blocks.unshift({ kind: "heading", text: title, level: 1 });
  return { title, blocks };
}
