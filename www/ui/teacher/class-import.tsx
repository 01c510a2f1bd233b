import { useRef, useState } from "preact/hooks";
import { lazy, useApp } from "../../app";
import type { ClassList, ResultSource } from "../../import/class";
import { TABLE_EXTENSIONS } from "../../import/extensions";
import { LIMITS } from "../../import/limits";
import { learners as messages } from "../../messages/teacher";
import { useAction } from "../kit/action";
import { FileButton } from "../kit/file-button";
import { addMembers } from "./members";

const ColumnChooser = lazy(() => import("./column-chooser"));

export type ClassImport = ReturnType<typeof useClassImport>;

/** Takes a pasted list or a file into the class, asking which column to use if that is not certain. */
export function useClassImport() {
  const app = useApp();
  const { run, failure } = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const [choices, setChoices] = useState<ResultSource[]>();
  const [report, setReport] = useState<{ summary: string[]; list: ClassList }>();

  const add = (list: ClassList) => setReport({ summary: addMembers(app, list), list });
  const open = (input: File | string) =>
    run(async () => {
      setReport(undefined);
      if (typeof input === "string" && !input.trim()) throw new Error(messages.nothingPasted);
      const { openClassFile, readLearners } = await import("../../import/class");
      const yomeru = await app.library;
      const { sources, sure } = await openClassFile(input, yomeru);
      if (!sure) return setChoices(sources);
      const list = await readLearners(sure, yomeru);
      add(list);
      // Lines with mistakes stay where they can be mended.
      if (box.current?.value === input && list.problems.length === 0) box.current.value = "";
    });

  function onChosen(list?: ClassList) {
    setChoices(undefined);
    if (list) void run(() => add(list));
  }

  const outcome = (
    <>
      {failure}
      <div role="status" class="stack tight teacher-report">
        {report && <Report {...report} />}
      </div>
      {choices && <ColumnChooser sources={choices} onDone={onChosen} />}
    </>
  );
  return { open, box, outcome, forget: () => setReport(undefined) };
}

function Report({ summary, list }: { summary: string[]; list: ClassList }) {
  return (
    <>
      <div class="note">
        {[...summary, ...list.notes].map((sentence) => (
          <p>{sentence}</p>
        ))}
      </div>
      {list.problems.length > 0 && (
        <div class="note error">
          <p>{messages.problems(list.problems.length)}</p>
          <ul>
            {list.problems.map((problem) => (
              <li>{problem}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

export const AddLearners = ({ classImport: { open, box } }: { classImport: ClassImport }) => (
  <div class="stack tight">
    <label class="field">
      {messages.pasteLabel}
      <textarea ref={box} class="copy-box" rows={4} spellcheck={false} />
    </label>
    <div class="row">
      <button class="button primary" onClick={() => open(box.current!.value)}>
        {messages.add}
      </button>
      <FileButton accept={TABLE_EXTENSIONS} onFiles={([file]) => open(file!)}>
        {messages.open}
      </FileButton>
    </div>
    <p class="muted small">{messages.help(LIMITS.classLearners)}</p>
  </div>
);
