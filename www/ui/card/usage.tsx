import type { Definition, Usage } from "../../lib/api";
import { card } from "../../messages/card";
import { ListenButton } from "./listen-button";

const COMMAS: Record<string, string> = { ar: "، ", ja: "、", zh: "，" };

export function Definitions({ items, start = 1 }: { items: Definition[]; start?: number }) {
  if (!items.length) return null;
  return (
    <ol class="card-senses" start={start} data-single={(start === 1 && !items[1]) || undefined}>
      {items.map(({ text, example }) => (
        <li>
          {text}
          {example && <q translate={false}>{example}</q>}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  usage: Usage;
  language: string | undefined;
  /** The headword that the card already shows. */
  shown?: string;
  /** How many definitions to give. */
  limit?: number;
}

/** One headword as one part of speech: its sound, its translations and its definitions. */
export function UsageView({ usage, language, shown, limit }: Props) {
  const { headword, partOfSpeech, ipa, translations, definitions } = usage;
  return (
    <div class="card-usage">
      <div class="card-head">
        {headword.toLowerCase() !== shown?.toLowerCase() && <h3 translate={false}>{headword}</h3>}
        <span class="card-part">{card.parts[partOfSpeech]}</span>
        {ipa && (
          <span class="card-ipa" lang="en-fonipa" translate={false}>
            /{ipa}/
          </span>
        )}
        <ListenButton word={headword} />
      </div>
      {language && translations.length > 0 && (
        <p
          class="card-translations"
          lang={language}
          dir={language === "ar" ? "rtl" : "ltr"}
          translate={false}
        >
          {translations.join(COMMAS[language] ?? ", ")}
        </p>
      )}
      <Definitions items={definitions.slice(0, limit)} />
      {definitions[0]?.modelWritten && <p class="card-source">{card.modelWritten}</p>}
    </div>
  );
}
