import { useState } from "preact/hooks";
import { useApp } from "../../app";
import { learners as messages, texts as textMessages } from "../../messages/teacher";
import { AddTexts } from "./add-texts";
import { AddLearners, type ClassImport } from "./class-import";
import { Failure, keepFocusInPanel, ThresholdField } from "./fields";
import { Grid } from "./grid";
import { changeTexts, removalOf } from "./lesson";
import { addExample, leaving, removeExample } from "./members";
import { TextList } from "./text-list";
import type { ClassState } from "./use-class";

interface Props {
  state: ClassState;
  classImport: ClassImport;
  onPrepare: (id: string) => void;
}

export function ClassView({ state, classImport, onPrepare }: Props) {
  const app = useApp();
  const { members, texts } = state;
  function removeTexts(event: Event) {
    keepFocusInPanel(event);
    changeTexts(app, textMessages.allRemoved, texts.flatMap(removalOf)).catch(app.fail);
  }
  return (
    <>
      <Learners state={state} classImport={classImport} />
      <section class="panel stack">
        <h2 tabIndex={-1}>{textMessages.title}</h2>
        {texts.length > 0 ? (
          <TextList state={state} onPrepare={onPrepare} />
        ) : (
          <p class="muted">{textMessages.none}</p>
        )}
        <Failure error={state.error} />
        <AddTexts assigned={false}>
          {texts.length > 1 && (
            <button class="button quiet" onClick={removeTexts}>
              {textMessages.removeAll}
            </button>
          )}
        </AddTexts>
        {texts.length > 0 && members.length > 0 && <ThresholdField />}
      </section>
      {members.length > 0 && <Grid state={state} />}
    </>
  );
}

function Learners({ state: { members }, classImport }: Omit<Props, "onPrepare">) {
  const app = useApp();
  const isEmpty = members.length === 0;
  // Once open, the box stays until it is closed: it may hold lines to mend.
  const [isAdding, setAdding] = useState(isEmpty);
  const isExample = members.some(({ example }) => example);
  const sizes = members.map(({ size }) => size);

  function tryExample(event: Event) {
    keepFocusInPanel(event);
    addExample(app).then(() => setAdding(false), app.fail);
  }
  function removeAll(event: Event) {
    keepFocusInPanel(event);
    classImport.forget();
    setAdding(true);
    if (isExample) removeExample(app).catch(app.fail);
    else void app.changeWithUndo(messages.allRemoved, members.map(leaving));
  }

  return (
    <section class={`panel ${isEmpty ? "teacher-start" : "stack"}`}>
      <div class="stack">
        <div class="row teacher-head">
          <div class="stack tight">
            <h2 tabIndex={-1}>{messages.title}</h2>
            {!isEmpty && (
              <p>{messages.summary(members.length, Math.min(...sizes), Math.max(...sizes))}</p>
            )}
          </div>
          {!isEmpty && (
            <div class="row">
              <button class="button" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
                {messages.addMore} <span class="chevron" />
              </button>
              <button class="button quiet" onClick={removeAll}>
                {isExample ? messages.removeExample : messages.removeAll}
              </button>
            </div>
          )}
        </div>
        {isExample && <p class="note teacher-warning">{messages.example}</p>}
        {(isEmpty || isAdding) && <AddLearners classImport={classImport} />}
        {classImport.outcome}
      </div>
      {isEmpty && (
        <div class="stack teacher-steps">
          <h3>{messages.stepsTitle}</h3>
          <ol class="stack tight">
            {messages.steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
          <button class="button" onClick={tryExample}>
            {messages.tryExample}
          </button>
        </div>
      )}
    </section>
  );
}
