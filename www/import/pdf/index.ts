/** PDF with a text layer. This build of PDF.js runs on the calling thread and fetches nothing. */

import "./polyfills";
import { getDocument } from "unpdf/pdfjs";
import { importMessages as messages } from "../../messages/import";
import type { Contents } from "../blocks";
import { ImportError } from "../error";
import { checkTextLength, LIMITS } from "../limits";
import { refuseBombs } from "./bombs";
import { type Line, linesOf } from "./lines";
import { toBlocks } from "./paragraphs";
import { withoutRunningHeads } from "./running-heads";

/** Books have some blank pages. A larger share without text is worth telling the reader. */
const USUAL_BLANK_SHARE = 0.2;
/** How long, in milliseconds, to work before letting the page paint. */
const SLICE = 40;
/** What programs write as the title when the writer gave none. */
const MADE_UP_TITLE = /^(?:untitled|microsoft \w+ - |document\d*$)|\.\w{3,4}$/i;

export async function read(bytes: Uint8Array): Promise<Contents> {
  refuseBombs(bytes);
  const task = getDocument({ data: bytes, verbosity: 0, disableFontFace: true, useWasm: false });
  try {
    const pdf = await task.promise;
    const pages = await readPages(pdf);
    const body = withoutRunningHeads(pages);
    const blocks = toBlocks(body);
    if (blocks.length === 0) throw new ImportError("scanned", messages.scanned);

    const { Title: title = "" } = (await pdf.getMetadata()).info as { Title?: string };
    const blank = body.filter((lines) => lines.length === 0).length;
    const isPartial = blank > USUAL_BLANK_SHARE * pages.length;
    return {
      title: MADE_UP_TITLE.test(title) ? undefined : title,
      blocks,
      warning: isPartial ? messages.pagesWithoutText(blank, pages.length) : undefined,
    };
  } catch (error) {
    const isLocked = (error as Error | undefined)?.name === "PasswordException";
    throw isLocked ? new ImportError("password", messages.password) : error;
  } finally {
    await task.destroy();
  }
}

async function readPages(pdf: Awaited<ReturnType<typeof getDocument>["promise"]>) {
  if (pdf.numPages > LIMITS.pdfPages) {
    throw new ImportError("too-large", messages.tooManyPages(LIMITS.pdfPages));
  }
  const pages: Line[][] = [];
  let length = 0;
  let sliceEnd = performance.now() + SLICE;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    // As a stream, so that one endless page is refused before it fills the memory.
    const chunks = page.streamTextContent().getReader();
    const pieces = [];
    for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
      for (const piece of chunk.value.items) {
        pieces.push(piece);
        checkTextLength((length += piece.str.length));
      }
    }
    pages.push(linesOf(pieces));
    page.cleanup();
    if (performance.now() > sliceEnd) {
      await letPagePaint();
      sliceEnd = performance.now() + SLICE;
    }
  }
  return pages;
}

/** By a message, because timers are slowed to one a second in a hidden tab. */
function letPagePaint(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
