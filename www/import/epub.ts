/** EPUB 2 and 3: the pages in reading order, with chapters from the book's table of contents. */

import { DomUtils, parseDocument } from "htmlparser2";
import { importMessages as messages } from "../messages/import";
import { asTitle, type Block, type Contents } from "./blocks";
import { decodeText } from "./decode";
import { brokenFile, ImportError } from "./error";
import { checkTextLength } from "./limits";
import { readMarkup } from "./markup";
import type { Zip } from "./zip";

type XmlNode = ReturnType<typeof parseDocument>["children"][number];
type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

const ENCRYPTION = "META-INF/encryption.xml";

export async function readEpub(zip: Zip): Promise<Contents> {
  const container = await readXml(zip, "META-INF/container.xml");
  const packagePath = elements(container, "rootfile")[0]?.attribs["full-path"];
  if (!packagePath) throw brokenFile();
  const book = await readXml(zip, packagePath);
  const items = new Map(elements(book, "item").map(({ attribs }) => [attribs.id, attribs]));
  const pathOf = (item: Record<string, string>) => resolve(item.href, packagePath).path;

  const pages = elements(book, "itemref")
    .filter(({ attribs }) => attribs.linear !== "no")
    .map(({ attribs }) => items.get(attribs.idref))
    .filter((item) => item !== undefined)
    .filter((item) => !isNavigation(item) && !item["media-type"]?.startsWith("image/"))
    .map(pathOf);
  await refuseDrm(zip, pages);

  const blocks: Block[] = [];
  const places = new Map<string, { first: number; anchors: Map<string, number> }>();
  let length = 0;
  for (const path of new Set(pages)) {
    const page = readMarkup(await decodeText(await zip.read(path)));
    places.set(path, { first: blocks.length, anchors: page.anchors });
    for (const block of page.blocks) {
      blocks.push(block);
      checkTextLength((length += block.text.length));
    }
  }

  const listed = [...items.values()].filter((item) => zip.has(pathOf(item)));
  const contents = listed.find(isNavigation) ?? listed.find(isNcx);
  for (const { title, path, id } of contents ? await readContents(zip, pathOf(contents)) : []) {
    const place = places.get(path);
    const block = place && blocks[place.first + (place.anchors.get(id) ?? 0)];
    if (block && title) block.chapter = title;
  }
  return { title: textOf(elements(book, "title")[0]), blocks };
}

const isNavigation = (item: Record<string, string>) => /\bnav\b/.test(item.properties ?? "");
const isNcx = (item: Record<string, string>) => item["media-type"] === "application/x-dtbncx+xml";

/** Many free books list their fonts as encrypted. Only encrypted pages mean DRM. */
async function refuseDrm(zip: Zip, pages: string[]) {
  if (!zip.has(ENCRYPTION)) return;
  const references = elements(await readXml(zip, ENCRYPTION), "CipherReference");
  const encrypted = new Set(references.map(({ attribs }) => resolve(attribs.URI, "").path));
  if (pages.some((path) => encrypted.has(path))) throw new ImportError("drm", messages.drm);
}

/** The entries of an EPUB 3 navigation page or an EPUB 2 NCX file. */
async function readContents(zip: Zip, path: string) {
  const xml = await readXml(zip, path);
  const navs = elements(xml, "nav");
  const toc = navs.find(({ attribs }) => /\btoc\b/.test(attribs["epub:type"] ?? "")) ?? navs[0];
  if (toc) {
    const links = elements(toc.children, "a");
    return links.map((link) => ({ title: textOf(link), ...resolve(link.attribs.href, path) }));
  }
  return elements(xml, "navPoint").map(({ children }) => {
    const child = (name: string) => children.filter(DomUtils.isTag).find(isNamed(name));
    return { title: textOf(child("navLabel")), ...resolve(child("content")?.attribs.src, path) };
  });
}

async function readXml(zip: Zip, path: string): Promise<XmlNode[]> {
  const xml = await decodeText(await zip.read(path));
  // Refuses markup that is nested too deeply to parse in good time.
  readMarkup(xml);
  return parseDocument(xml, { xmlMode: true }).children;
}

/** Compares without the namespace prefix, which each book chooses for itself. */
const isNamed = (name: string) => (element: XmlElement) => element.name.split(":").pop() === name;
const elements = (nodes: XmlNode[], name: string) => DomUtils.findAll(isNamed(name), nodes);
const textOf = (element?: XmlElement) => asTitle(element && DomUtils.textContent(element));

/** Where a link in the file at `from` points, inside the zip. */
function resolve(href = "", from: string): { path: string; id: string } {
  const url = new URL(href, `file:///${from.split("/").map(encodeURIComponent).join("/")}`);
  const unescaped = (text: string) => decodeURIComponent(text.replace(/%(?![\da-f]{2})/gi, "%25"));
  return { path: unescaped(url.pathname.slice(1)), id: unescaped(url.hash.slice(1)) };
}
