import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lazy, useApp, useStyles } from "../../app";
import { teacher as messages } from "../../messages/teacher";
import { Choice } from "../kit/choice";
import { useClassImport } from "./class-import";
import { ClassView } from "./class-view";
import { addFiles } from "./lesson";
import css from "./teacher.css";
import { useClass } from "./use-class";

const MakeAssignment = lazy(() => import("./assignment"));
const Prepare = lazy(() => import("./prepare"));

const isSpreadsheet = ({ name }: File) => /\.(csv|tsv|xlsx?|ods)$/i.test(name);

export default function TeachScreen() {
  const app = useApp();
  useStyles(css);
  const state = useClass();
  const classImport = useClassImport();
  const [part, setPart] = useState<"class" | "assignment">("class");
  const [openId, setOpenId] = useState<string>();
  const open = state.members.length > 0 ? state.texts.find(({ id }) => id === openId) : undefined;

  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!openId) return;
    // On the way back, the button that opened the text takes the focus.
    return () =>
      screen.current?.querySelector<HTMLElement>(`[data-text="${CSS.escape(openId)}"]`)?.focus();
  }, [openId]);

  /** Files dropped here are for the class, and not for the shelf. */
  function onDrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    const [list, documents] = [files.find(isSpreadsheet), files.filter((it) => !isSpreadsheet(it))];
    if (documents.length > 0) addFiles(app, documents, part === "assignment").catch(app.fail);
    if (!list) return;
    setPart("class");
    setOpenId(undefined);
    void classImport.open(list);
  }

  return (
    <div
      ref={screen}
      class="screen wide stack loose teacher"
      data-working={state.isWorking || undefined}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={onDrop}
    >
      {open ? (
        <Prepare key={open.id} text={open} state={state} onBack={() => setOpenId(undefined)} />
      ) : (
        <>
          <div class="row teacher-head">
            <div class="stack tight">
              <h1>{messages.title}</h1>
              <p class="muted">{messages.intro}</p>
            </div>
            <Choice
              label={messages.parts}
              value={part}
              options={[
                ["class", messages.classView],
                ["assignment", messages.assignment],
              ]}
              onChange={setPart}
            />
          </div>
          {part === "class" ? (
            <ClassView state={state} classImport={classImport} onPrepare={setOpenId} />
          ) : (
            <MakeAssignment state={state} />
          )}
          <p class="muted small">{messages.privacy}</p>
        </>
      )}
    </div>
  );
}
