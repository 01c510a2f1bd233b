/** The container of EPUB, DOCX and XLSX, read within the limits. */

import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { zipSync } from "fflate";
import { importMessages as messages } from "../messages/import";
import { brokenFile, ImportError } from "./error";
import { checkUnpackedSize, LIMITS } from "./limits";

/** Books made on Windows often spell a path in two ways. */
const pathKey = (path: string) => path.replaceAll("\\", "/").normalize().toLowerCase();

export class Zip {
  readonly #entries = new Map<string, FileEntry>();
  #unpackedBytes = 0;

  static async open(bytes: Uint8Array): Promise<Zip> {
    const zip = new Zip();
    const options = { useWebWorkers: false, checkSignature: true };
    let count = 0;
    const reader = new ZipReader(new Uint8ArrayReader(bytes), options);
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > LIMITS.zipEntries) {
        throw new ImportError("too-large", messages.tooManyParts(LIMITS.zipEntries));
      }
      if (!entry.directory) zip.#entries.set(pathKey(entry.filename), entry);
    }
    return zip;
  }

  get paths(): string[] {
    return [...this.#entries.values()].map((entry) => entry.filename);
  }

  has(path: string): boolean {
    return this.#entries.has(pathKey(path));
  }

  /** The stated size can be trusted: zip.js stops at the first byte past it. */
  async read(path: string): Promise<Uint8Array> {
    const entry = this.#entries.get(pathKey(path));
    if (!entry) throw brokenFile();
    if (entry.encrypted) throw new ImportError("password", messages.password);
    checkUnpackedSize((this.#unpackedBytes += entry.uncompressedSize));
    return entry.getData(new Uint8ArrayWriter());
  }

  /** The XML parts of an Office file, by path. */
  async xmlParts(): Promise<Record<string, Uint8Array>> {
    const parts: Record<string, Uint8Array> = {};
    for (const path of this.paths) {
      if (/\.(xml|rels)$/i.test(path)) parts[path] = await this.read(path);
    }
    return parts;
  }
}

/** Parts that were checked, packed again for a library that would unzip without any limit. */
export const repack = (parts: Record<string, Uint8Array>) =>
  zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
