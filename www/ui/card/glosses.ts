import type { GlossLoader } from "../reader/passage";
import { withLanguage } from "./with-language";

const loadGlosses: GlossLoader = async (app, text, words) => {
  const yomeru = await app.library;
  const ask = (language?: string) => yomeru.glossesIn(text, words, language);
  return (await withLanguage(app.l1.peek(), ask)).found;
};
export default loadGlosses;
