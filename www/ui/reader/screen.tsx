import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { lazy, useApp, useStyles } from "../../app";
import { SAMPLE } from "../../app/reading";
import { reader } from "../../messages/reader";
import { shell } from "../../messages/shell";
import { ResultPanel } from "../result/panel";
import { Editor } from "./editor";
import css from "./reader.css";
import { TextView } from "./text-view";
import { AssignmentBar, Welcome } from "./welcome";

const ShelfTools = lazy(() => import("../shelf/tools"));
const PassageStrip = lazy(() => import("../passages/strip"));

export function ReaderScreen() {
  const app = useApp();
  useStyles(css);
  const { title, credit, text } = app.reading.value;
  const [mode, setMode] = useState<"read" | "edit" | "paste">("read");
  const opensWithTitle = !!title && text.startsWith(`${title}\n\n`);
  const identity = useMemo(() => ({}), [text]);
  // The extras wait, so that they take nothing from the first highlights.
  const started = !!app.analyzed.value;
  const isAnalyzed = !!app.analyzed.value?.analysis && app.analyzed.value.text !== SAMPLE.text;

  const tools = useRef<HTMLDivElement>(null);
  const wasEditing = useRef(false);
  useLayoutEffect(() => {
    if (wasEditing.current && mode === "read")
      tools.current!.querySelector("button")!.focus({ preventScroll: true });
    wasEditing.current = mode !== "read";
  }, [mode]);

  return (
    <div class="reader">
      <div class="reader-page" style={{ "--text-size": app.profile.setting("textSize") ?? 1 }}>
        <AssignmentBar />
        {mode === "read" ? (
          <>
            <Welcome />
            <div ref={tools} class="reader-tools stays-near">
              <div class="row small">
                <button class="button" onClick={() => setMode("paste")}>
                  {reader.paste}
                </button>
                <button class="button quiet" onClick={() => setMode("edit")}>
                  {reader.edit}
                </button>
                {started && <ShelfTools />}
                <label class="check">
                  <input
                    type="checkbox"
                    checked={!!app.profile.setting("glosses")}
                    onChange={({ currentTarget }) =>
                      app.profile.setSetting("glosses", currentTarget.checked)
                    }
                  />
                  {reader.showMeanings}
                </label>
              </div>
            </div>
            <div class="reader-heading">
              <h1 dir="auto" class={opensWithTitle ? "hidden-label" : undefined}>
                {title || reader.untitled}
              </h1>
              {credit && <p class="muted small">{credit}</p>}
            </div>
            <div class={opensWithTitle ? "reader-body opens-with-title" : "reader-body"}>
              <TextView key={identity} />
              {/* The strip needs the whole engine, which a first visit should not wait for. */}
              {text !== SAMPLE.text && (
                <div class="reader-strip">{isAnalyzed && <PassageStrip />}</div>
              )}
            </div>
          </>
        ) : (
          <>
            <div class="row spread editor-bar">
              <h1>{mode === "paste" ? reader.pasteTitle : reader.editTitle}</h1>
              <button
                class={mode === "paste" ? "button" : "button primary"}
                onClick={() => setMode("read")}
              >
                {mode === "paste" ? shell.cancel : reader.done}
              </button>
            </div>
            <Editor
              blank={mode === "paste"}
              onStarted={() => setMode("edit")}
              onDone={() => setMode("read")}
            />
          </>
        )}
      </div>
      <ResultPanel blank={mode === "paste"} />
    </div>
  );
}
