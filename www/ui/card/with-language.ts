import { dictionaryLanguage } from "../../lib/dictionary-language";

export interface InLanguage<T> {
  found: T;
  /** The language of the translations, if there are any. */
  language?: string;
  translationsFailed?: boolean;
}

/** Asks with the learner's language, and in English alone if that dictionary cannot be loaded. */
export async function withLanguage<T>(
  l1: string | undefined,
  ask: (language?: string) => Promise<T>,
): Promise<InLanguage<T>> {
  const language = dictionaryLanguage(l1);
  try {
    return { found: await ask(language), language };
  } catch (error) {
    if (!language) throw error;
    return { found: await ask(), translationsFailed: true };
  }
}
