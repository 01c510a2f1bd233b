/** What a release is made of. The build writes it as a chunk, so that the page can copy itself. */
export interface Contents {
  /** www/boot.ts, bundled. */
  boot: string;
  /** The chunks that the page needs in order to start, its entry first. */
  first: string[];
  /** Every other chunk and pack of the page, but for the translations. */
  rest: string[];
  /** The packs of translations, by language. */
  dictionaries: Record<string, string[]>;
  worker: { file: string; source: string };
  /** An SVG file. */
  icon: string;
  /** The credits and licences, which go with every copy. */
  notices: string;
}
