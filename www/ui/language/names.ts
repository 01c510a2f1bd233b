/** The languages that have a dictionary. */
export const LANGUAGES = "ar zh fr de hi it ja ko pt ru es te tr".split(" ");

/** A language's name in `locale`. A host may give something that is no language code. */
export function nameOf(code: string, locale = "en"): string {
  try {
    return new Intl.DisplayNames([locale], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

/** "German (Deutsch)", so that a beginner can find their own. */
export function bothNames(code: string): string {
  const [english, own] = [nameOf(code), nameOf(code, code)];
  return own === english ? english : `${english} (${own})`;
}
