// Reads a <yomeru-reader>'s attributes and content.

import type { Assignment, MountOptions } from "../app";
import { SCREENS } from "../app/options";
import { memoryStore } from "../lib/store";
import { badSetting, oneOf } from "./settings";

const DEFAULT_SCREENS = "read test words me";
const BLOCKS = /^(P|DIV|H[1-6]|LI|BLOCKQUOTE|PRE|SECTION|ARTICLE|TR|BR)$/;
const NOT_TEXT = /^(SCRIPT|STYLE|NOSCRIPT|RT)$/;

function textUnder(node: Node): string {
  if (node instanceof Text) return node.data;
  if (NOT_TEXT.test(node.nodeName)) return "";
  const inside = Array.from(node.childNodes, textUnder).join("");
  return BLOCKS.test(node.nodeName) ? `\n\n${inside}\n\n` : inside;
}

/** The element's own content as paragraphs, without the line breaks and indents of its source. */
export const contentOf = (element: Element): string =>
  textUnder(element)
    .split(/\n\s*\n/)
    .flatMap((paragraph) => paragraph.replace(/\s+/g, " ").trim() || [])
    .join("\n\n");

/** The learner or the profile code that the attributes give, or null. */
export function learnerIn(element: Element): unknown {
  const size = element.getAttribute("vocabulary-size");
  if (size === null) return element.getAttribute("profile-code");
  if (!/^\s*\d+\s*$/.test(size)) {
    throw badSetting(`vocabulary-size must be digits only, such as 4000, found "${size}"`);
  }
  return { vocabularySize: Number(size) };
}

async function assignmentIn(element: Element): Promise<Assignment | undefined> {
  const [link, threshold, l1, form] = ["assignment", "threshold", "language", "test-form"].map(
    (name) => element.getAttribute(name)?.trim(),
  );
  if (!link && !threshold && !l1 && !form) return undefined;
  const { checkAssignment, fromFragment } = await import("../lib/assignment");
  const linked = link ? await fromFragment(link) : {};
  if (!linked) throw badSetting("assignment must be an assignment's link");
  return checkAssignment({
    ...linked,
    ...(threshold && { threshold: Number(threshold) }),
    ...(l1 && { l1: l1.toLowerCase().split("-")[0] }),
    ...(form && { form }),
  });
}

/** The options that hold for as long as a reader is showing. */
export async function optionsIn(element: Element): Promise<Partial<MountOptions>> {
  const names = (element.getAttribute("screens")?.trim() || DEFAULT_SCREENS).split(/[\s,]+/);
  const screens = names.map((name) => oneOf("screens", SCREENS, name));
  const storage = element.getAttribute("storage");
  return {
    screens,
    ...(!screens.includes("read") && { screen: screens[0] }),
    assignment: await assignmentIn(element),
    ...(storage === "none"
      ? { store: { ...memoryStore(), lasts: true } }
      : { namespace: storage ? `element:${storage}` : undefined }),
  };
}
