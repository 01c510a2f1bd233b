/** A file's address relative to the site, and its hash as `integrity` takes it. */
export type Download = [url: string, integrity?: string];

/** What the service worker keeps. The build writes it into the worker's script. */
export interface Release {
  id: string;
  /** Everything but the page itself and the translations. */
  common: Download[];
  dictionaries: Record<string, Download[]>;
}

/** What the page tells the service worker. The answer says whether it is all there. */
export interface KeepRequest {
  release: string;
  language: string | undefined;
}
