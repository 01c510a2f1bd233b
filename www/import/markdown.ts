import { marked } from "marked";
import type { Contents } from "./blocks";
import { decodeText } from "./decode";
import { checkTextLength } from "./limits";
import { readMarkup } from "./markup";

/** The settings that note-taking programs and site generators put first. */
const FRONT_MATTER = /^---[ \t]*\n([\w-]+:[^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const FOOTNOTE_MARK = /\[\^[\w-]{1,40}\]:?/g;

export async function read(bytes: Uint8Array): Promise<Contents> {
  const source = (await decodeText(bytes)).replace(/\r\n?/g, "\n");
  checkTextLength(source.length);
  const [frontMatter = "", settings = ""] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title:[ \t]*(["']?)(.+)\1/m.exec(settings)?.[2];
  const body = source.slice(frontMatter.length).replace(FOOTNOTE_MARK, "");
  return { title, blocks: readMarkup(marked.parse(body, { async: false })).blocks };
}
