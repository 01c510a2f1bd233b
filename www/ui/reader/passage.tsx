import { useMemo } from "preact/hooks";
import { useApp, useAsync, type App } from "../../app";
import type { Analysis, Gloss } from "../../lib/api";
import type { Chapter } from "../../lib/profile";
import { reader } from "../../messages/reader";
import { highlightOf, interleave, tokensIn, type Marks, type Token } from "./highlights";
import { paragraphsOf, type Stretch } from "./layout";

const MAX_HEADING_CHARACTERS = 120;

/** Gives a short meaning, or none, for each of the words at these offsets in `text`. */
export type GlossLoader = (
  app: App,
  text: string,
  words: (Stretch & { headword: string })[],
) => Promise<readonly (Gloss | null)[]>;

/** What every part of a text needs in order to draw itself. */
export interface Drawing {
  text: string;
  chapters: Chapter[] | undefined;
  analysis: Analysis | undefined;
  marks: Marks;
  /** The span that has the focus or the card. */
  cursor: number | undefined;
}

/** Short meanings by offset, if the learner has asked for them. */
function useGlosses(text: string, { start, end }: Stretch, hard: Token[]) {
  const app = useApp();
  const wanted = app.profile.setting("glosses")
    ? hard.filter(({ word }) => word.kind !== "damaged")
    : [];
  const { value } = useAsync(async () => {
    if (!wanted.length) return undefined;
    const words = wanted.map((token) => ({
      start: token.start - start,
      end: token.end - start,
      headword: token.word.headword,
    }));
    const glosses = await (
      await import("../card/glosses")
    ).default(app, text.slice(start, end), words);
    return new Map(wanted.map((token, index) => [token.start, glosses[index]]));
  }, [wanted.map((token) => token.start).join(), wanted.length && app.l1.value]);
  return wanted.length ? value : undefined;
}

/** A few paragraphs with their highlights. Only hard words and the cursor get an element. */
export function Passage({ stretch, drawing }: { stretch: Stretch; drawing: Drawing }) {
  const { text, chapters, analysis, marks, cursor } = drawing;
  const paragraphs = useMemo(() => paragraphsOf(text, stretch), [text, stretch.start, stretch.end]);
  const shown = paragraphs.map((paragraph) =>
    tokensIn(analysis, paragraph, (word, index) => index === cursor || highlightOf(word, marks)),
  );
  const glosses = useGlosses(
    text,
    stretch,
    shown.flat().filter(({ word }) => highlightOf(word, marks)),
  );

  function draw({ index, start, word }: Token, written: string) {
    const highlight = highlightOf(word, marks);
    const gloss = highlight ? glosses?.get(start) : undefined;
    return (
      <span
        key={index}
        class={`word hard-${highlight}${index === cursor ? " current" : ""}`}
        role="button"
        tabIndex={-1}
        title={
          (highlight === "damaged" ? reader.damaged : reader.strengths[highlight]) || undefined
        }
        data-span={index}
        data-length={written.length}
      >
        {gloss ? (
          <ruby>
            {written}
            <rt dir="auto" lang={gloss.language}>
              {gloss.short}
            </rt>
          </ruby>
        ) : (
          written
        )}
      </span>
    );
  }

  return (
    <>
      {paragraphs.map((paragraph, index) => {
        const { start, end, keepsLines } = paragraph;
        const Block =
          end - start < MAX_HEADING_CHARACTERS &&
          chapters?.some((chapter) => chapter.start === start)
            ? "h2"
            : "p";
        return (
          <Block
            key={start}
            class={keepsLines ? "keeps-lines" : undefined}
            dir="auto"
            data-start={start}
            data-end={end}
          >
            {interleave(text, paragraph, shown[index]!, draw)}
          </Block>
        );
      })}
    </>
  );
}
