import { useState } from "preact/hooks";
import { useLibrary } from "../../app";
import { type ClassList, readLearners, type ResultSource } from "../../import/class";
import { gradeIn } from "../../import/class/cells";
import { formatCount } from "../../lib/format";
import { learners as messages } from "../../messages/teacher";
import { Choice } from "../kit/choice";
import { Dialog } from "../kit/dialog";
import { Table } from "../kit/table";
import { Failure, Select } from "./fields";

const SAMPLE_ROWS = 4;

interface Props {
  sources: ResultSource[];
  /** With no list, the teacher has given up. */
  onDone: (list?: ClassList) => void;
}

/** Asks which column holds the results, and shows what it would give before anything is added. */
export default function ColumnChooser({ sources, onDone }: Props) {
  const [chosen, setChosen] = useState(sources.length === 1 ? 0 : -1);
  const source = sources[chosen];
  return (
    <Dialog title={messages.chooseTitle} onClose={() => onDone()}>
      <p class="muted">{messages.chooseHelp}</p>
      <Select
        label={messages.column}
        value={chosen}
        options={[
          [-1, messages.chooseColumn],
          ...sources.map(({ label }, index) => [index, label] as const),
        ]}
        onChange={setChosen}
      />
      {source && <Meaning key={chosen} source={source} onDone={onDone} />}
    </Dialog>
  );
}

function Meaning({ source, onDone }: { source: ResultSource; onDone: Props["onDone"] }) {
  const column = source.columns[0]!;
  const [kind, setKind] = useState(column.kind);
  const [typedOutOf, setTypedOutOf] = useState(`${column.outOf}`);
  const isNumber = source.columns.length === 1 && (kind === "grade" || kind === "size");
  const { value, error, pending } = useLibrary(
    (yomeru) => {
      const outOf = gradeIn(typedOutOf)?.points ?? 0;
      if (kind === "grade" && !outOf) throw new Error(messages.badOutOf);
      const columns = isNumber ? [{ ...column, kind, outOf }] : source.columns;
      return readLearners({ ...source, columns }, yomeru);
    },
    [kind, typedOutOf],
  );

  return (
    <>
      {isNumber && (
        <Choice
          label={messages.meaning}
          value={kind}
          options={(["grade", "size"] as const).map((it) => [it, messages.meanings[it]])}
          onChange={setKind}
        />
      )}
      {kind === "grade" && (
        <label class="field">
          {messages.outOf}
          <input
            inputMode="decimal"
            size={6}
            value={typedOutOf}
            onInput={({ currentTarget }) => setTypedOutOf(currentTarget.value)}
          />
          <span class="muted small">{messages.gradeHelp}</span>
        </label>
      )}
      <Failure error={error} />
      {value && (
        <>
          <Table
            columns={messages.sampleColumns}
            rows={value.learners
              .slice(0, SAMPLE_ROWS)
              .map(({ name, written, size }, index) => [
                name || index + 1,
                written,
                formatCount(size),
              ])}
          />
          {value.problems.length > 0 && (
            <p class="note error">
              {messages.problems(value.problems.length)} {value.problems[0]}
            </p>
          )}
          <button
            class="button primary"
            disabled={pending || value.learners.length === 0}
            onClick={() => onDone(value)}
          >
            {messages.addChosen(value.learners.length)}
          </button>
        </>
      )}
    </>
  );
}
