import files from "built:files";

/** The dictionary for a first language, as `pt` is for `pt-BR`, or `undefined` if there is none. */
export function dictionaryLanguage(l1: string | undefined): string | undefined {
  const language = l1?.toLowerCase().split(/[-_]/)[0];
  return language !== "en" && files[`dictionary/${language}/00`] ? language : undefined;
}
