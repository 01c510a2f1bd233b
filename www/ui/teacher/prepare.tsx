import { useState } from "preact/hooks";
import { useApp, useAsync, useLibrary, useStyles } from "../../app";
import type { WordToTeach } from "../../lib/api";
import { ASSIGNMENT_LIMITS } from "../../lib/assignment";
import { formatChance } from "../../lib/format";
import { originalOf } from "../../lib/profile";
import { grid, prepare as messages, teacher, texts } from "../../messages/teacher";
import { Table } from "../kit/table";
import { MAX_EDITED_CHARACTERS } from "../reader/editing";
import { interleave, tokensIn } from "../reader/highlights";
import readerCss from "../reader/reader.css";
import { ExampleNote, Failure, Select, ViewHead } from "./fields";
import { Handout } from "./handout";
import { bodyOf, editText, type ListedText, resetText, textChange, titleOf } from "./lesson";
import { Bar } from "./text-list";
import type { ClassState } from "./use-class";

/** A teacher wants a word list even for a text that most of the class can read. */
const TARGET = 0.99;
const WORD_LIMITS = [5, 10, 20, 40, 80];
/** How much of a text that is too long to edit is shown. */
const OPENING_CHARACTERS = 1500;

interface Props {
  text: ListedText;
  state: ClassState;
  onBack: () => void;
}

/** One text: an editor, the class's figures as they change, and the words to teach. */
export default function Prepare({ text, state, onBack }: Props) {
  const app = useApp();
  useStyles(readerCss);
  const { learners, threshold } = state;
  const [limit, setLimit] = useState(10);
  const [isPrinting, setPrinting] = useState(false);
  // What was typed shows at once. An undo or another tab brings a revision that must be read.
  const [typed, setTyped] = useState<{ revision: string; body: string }>();
  const stored = useAsync(() => bodyOf(app, text.id), [text.revision]);
  const body = typed?.revision === text.revision ? typed.body : stored.value;

  const figures = state.figures.get(text.id);
  const isRated = !!figures && !figures.problem;
  const toTeach = useLibrary(
    async (yomeru) => {
      if (!body || !isRated) return undefined;
      return {
        body,
        words: await yomeru.wordsToTeach(body, learners, { threshold, limit, target: TARGET }),
      };
    },
    [body, isRated, learners, threshold, limit],
  );
  const before = useLibrary(
    async (yomeru) => {
      if (!text.edited) return undefined;
      const original = await bodyOf(app, originalOf(text.id));
      return (await yomeru.analyzeClass([original], learners, { threshold }))[0];
    },
    [text.edited, learners, threshold],
  ).value;

  if (isPrinting && toTeach.value)
    return <Handout {...toTeach.value} text={text} onBack={() => setPrinting(false)} />;

  const words = toTeach.value?.words;
  const size = learners.length;
  const edit = (after: string) =>
    app.fits(after) && setTyped({ revision: editText(app, text, body!, after), body: after });
  return (
    <>
      <ViewHead title={messages.title} back={messages.back} onBack={onBack} />
      <ExampleNote state={state} />
      <div class="teacher-prepare">
        <div class="teacher-figure stack tight" role="status">
          {isRated ? (
            <>
              <p>
                <strong>{grid.readersOf(figures.readers, size)}</strong> {messages.canRead}
              </p>
              <Bar share={figures.readers / size} />
              <p class="muted small">
                {messages.share(figures.readers / size)}{" "}
                {text.edited && before && !before.problem && messages.before(before.readers / size)}
              </p>
            </>
          ) : (
            <p>{figures?.problem ? texts.problems[figures.problem] : teacher.working}</p>
          )}
        </div>
        <section class="teacher-words panel stack">
          <h2>{messages.wordsTitle}</h2>
          <Failure error={stored.error ?? state.error ?? (isRated ? toTeach.error : undefined)} />
          {!words && toTeach.pending && <p class="muted">{teacher.working}</p>}
          {words?.length === 0 && <p>{messages.noWords}</p>}
          {!!words?.length && (
            <>
              <p>{messages.promise(words.length, words.at(-1)!.readers / size)}</p>
              <Table
                columns={messages.wordColumns}
                rows={words.map((word) => [
                  word.headword,
                  Math.max(1, Math.round(word.learners)),
                  formatChance(word.readers / size),
                ])}
              />
              <div class="row teacher-fields">
                <Select
                  label={messages.limit}
                  value={limit}
                  options={WORD_LIMITS.map((count) => [count, `${count}`])}
                  onChange={setLimit}
                />
                <button class="button primary" onClick={() => setPrinting(true)}>
                  {messages.makeHandout}
                </button>
              </div>
            </>
          )}
        </section>
        <div class="teacher-editing stack">
          <label class="field teacher-wide">
            {texts.titleLabel}
            <input
              value={text.title}
              placeholder={titleOf(text)}
              maxLength={ASSIGNMENT_LIMITS.titleCharacters}
              onInput={({ currentTarget }) =>
                app.profile.change([textChange(text, { title: currentTarget.value })])
              }
            />
          </label>
          {body !== undefined && <Editor body={body} words={words ?? []} onEdit={edit} />}
          {text.edited && (
            <button class="link" onClick={() => resetText(app, text).catch(app.fail)}>
              {messages.reset}
            </button>
          )}
        </div>
      </div>
    </>
  );
}

interface EditorProps {
  body: string;
  words: WordToTeach[];
  onEdit: (body: string) => void;
}

/** A text box over a copy of its text in which the words to teach are marked. */
function Editor({ body, words, onEdit }: EditorProps) {
  const [openedLength] = useState(body.length);
  // A text that grows while it is being edited keeps its box, unless a whole book is pasted in.
  const isTooLong = Math.max(openedLength, body.length / 2) > MAX_EDITED_CHARACTERS;
  const { value: marked } = useLibrary(
    async (yomeru) =>
      // Only the places of the words are wanted, and they are the same for any learner.
      isTooLong ? undefined : { body, analysis: await yomeru.analyze(body, { vocabularySize: 0 }) },
    [body],
  );
  if (isTooLong) {
    return (
      <>
        <p class="note">{messages.tooLong}</p>
        <p class="prose teacher-opening">{body.slice(0, OPENING_CHARACTERS)}…</p>
      </>
    );
  }
  const shown = marked?.body ?? body;
  const whole = { start: 0, end: shown.length };
  const wanted = new Set(words.map(({ headword }) => headword));
  const tokens = tokensIn(marked?.analysis, whole).filter(({ word }) => wanted.has(word.headword));
  return (
    <>
      <p class="muted small">{messages.editHelp}</p>
      <div class="editor prose">
        <div aria-hidden="true">
          {interleave(shown, whole, tokens, (_, written) => (
            <span class="hard-2">{written}</span>
          ))}
        </div>
        <textarea
          aria-label={texts.textLabel}
          spellcheck={false}
          value={body}
          onInput={({ currentTarget }) => onEdit(currentTarget.value)}
        />
      </div>
    </>
  );
}
