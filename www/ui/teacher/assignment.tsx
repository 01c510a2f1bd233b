import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type App, type Assignment, useApp, useAsync } from "../../app";
import { mount } from "../../app/mount";
import type { Item } from "../../import/items";
import { ASSIGNMENT_LIMITS, fromFragment } from "../../lib/assignment";
import { memoryStore } from "../../lib/store";
import { assignment as messages } from "../../messages/teacher";
import { test } from "../../messages/test";
import { ShortAnswer } from "../kit/action";
import { Disclosure } from "../kit/disclosure";
import { ItemsFile } from "../test/items-file";
import { AddTexts } from "./add-texts";
import {
  ExampleNote,
  Failure,
  keepFocusInPanel,
  LanguageField,
  Select,
  ThresholdField,
} from "./fields";
import { GiveOut } from "./give-out";
import {
  additionOf,
  assignmentOf,
  changeTexts,
  choose,
  lessonChange,
  lessonOf,
  textChange,
  textsOf,
} from "./lesson";
import { TextList } from "./text-list";
import type { ClassState } from "./use-class";

export default function MakeAssignment({ state }: { state: ClassState }) {
  const app = useApp();
  const { title, form, threshold, l1, items } = lessonOf(app);
  const [isPreviewing, setPreviewing] = useState(false);
  const { value: assignment, error } = useAsync(
    () => assignmentOf(app),
    [title, form, threshold, l1, items, state.texts],
  );

  return (
    <>
      <section class="panel stack">
        <h2 tabIndex={-1}>{messages.textsTitle}</h2>
        {state.texts.length > 0 && (
          <>
            <TextList state={state} />
            <ExampleNote state={state} />
          </>
        )}
        {!state.texts.some(({ assigned }) => assigned) && <p class="muted">{messages.textsHelp}</p>}
        <AddTexts assigned />
        <Disclosure title={messages.reopen}>
          <ShortAnswer
            label={messages.reopenLabel}
            button={messages.reopenButton}
            onSubmit={(link) => reopen(app, link)}
          />
        </Disclosure>
      </section>
      <section class="panel stack">
        <h2 tabIndex={-1}>{messages.testTitle}</h2>
        <label class="field teacher-wide">
          {messages.titleLabel}
          <input
            value={title}
            maxLength={ASSIGNMENT_LIMITS.titleCharacters}
            onInput={({ currentTarget }) => choose(app, { title: currentTarget.value })}
          />
        </label>
        <div class="row teacher-fields">
          <Select
            label={messages.form}
            value={form}
            options={(["quick", "full"] as const).map((it) => [it, messages.forms[it]])}
            onChange={(form) => choose(app, { form })}
          />
          <ThresholdField />
          <LanguageField
            none={messages.ownLanguage}
            value={l1}
            onChange={(l1) => choose(app, { l1 })}
          />
        </div>
        <OwnItems />
      </section>
      <section class="panel stack">
        <h2>{messages.previewTitle}</h2>
        <div class="row">
          <button
            class="button"
            aria-expanded={isPreviewing}
            onClick={() => setPreviewing(!isPreviewing)}
          >
            {isPreviewing ? messages.hidePreview : messages.showPreview}
          </button>
          <span class="muted">{messages.previewHelp}</span>
        </div>
        {isPreviewing && assignment && <Preview assignment={assignment} />}
      </section>
      <Failure error={error} />
      {assignment && <GiveOut assignment={assignment} />}
    </>
  );
}

async function reopen(app: App, link: string): Promise<void> {
  const found = await fromFragment(link);
  if (!found) throw new Error(messages.notALink);
  const { title = "", form = "quick", threshold = 0.95, l1, items, texts = [] } = found;
  const { changes } = await additionOf(app, texts, { assigned: true });
  await changeTexts(app, messages.reopened, [
    lessonChange(app, { title, form, threshold, l1, items: items?.length ? items : undefined }),
    ...textsOf(app).map((text) => textChange(text, { assigned: false })),
    ...changes,
  ]);
}

function OwnItems() {
  const app = useApp();
  const { items } = lessonOf(app);
  const use = (read: Item[]) =>
    app.changeWithUndo(messages.ownItems(read.length), [lessonChange(app, { items: read })]);
  function remove(event: Event) {
    keepFocusInPanel(event);
    void app.changeWithUndo(test.ownRemoved, [lessonChange(app, { items: undefined })]);
  }
  return (
    <>
      {items && (
        <p class="note">
          {messages.ownItems(items.length)}{" "}
          <button class="link" onClick={remove}>
            {test.ownRemove}
          </button>
        </p>
      )}
      <Disclosure title={test.ownTitle}>
        <ItemsFile onItems={use} />
      </Disclosure>
    </>
  );
}

/** The learner's own page, with a profile that is thrown away. */
function Preview({ assignment }: { assignment: Assignment }) {
  const app = useApp();
  const host = useRef<HTMLDivElement>(null);
  const theme = app.theme.value;
  useLayoutEffect(() => {
    const inner = host.current!.appendChild(document.createElement("div"));
    const store = { ...memoryStore(), lasts: true };
    const root = inner.attachShadow({ mode: "open" });
    const preview = mount(root, { library: app.library, store, assignment, theme });
    return () => (preview.unmount(), inner.remove());
  }, [assignment, theme]);
  // Undo in the preview must not also undo the teacher's own last change.
  return <div ref={host} class="teacher-preview" onKeyDown={(event) => event.stopPropagation()} />;
}
