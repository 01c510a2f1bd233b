/** Sends a zip to its reader by what is inside it, whatever its name says. */

import { importMessages as messages } from "../messages/import";
import type { Contents } from "./blocks";
import { ImportError } from "./error";
import { Zip } from "./zip";

export async function read(bytes: Uint8Array): Promise<Contents> {
  const zip = await Zip.open(bytes);
  if (zip.has("META-INF/container.xml")) return (await import("./epub")).readEpub(zip);
  if (zip.paths.some((path) => /^word\/document\d*\.xml$/.test(path))) {
    return (await import("./docx")).readDocx(zip);
  }
  const isOpenDocument = zip.has("content.xml");
  throw new ImportError(
    "unsupported",
    isOpenDocument ? messages.otherDocument : messages.unsupported,
  );
}
