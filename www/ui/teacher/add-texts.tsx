import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useApp, useAsync } from "../../app";
import { DOCUMENT_EXTENSIONS } from "../../import/extensions";
import { teacher, texts as messages } from "../../messages/teacher";
import { useAction } from "../kit/action";
import { Dialog } from "../kit/dialog";
import { FileButton } from "../kit/file-button";
import { Failure } from "./fields";
import { addFiles, addTexts, bodyOf } from "./lesson";

/** More than this in a text box would freeze the page, so it is added as it is pasted. */
const MAX_BOX_CHARACTERS = 200_000;

interface Props {
  /** Whether new texts go straight into the assignment. */
  assigned: boolean;
  children?: ComponentChildren;
}

type DialogProps = Props & { onClose: () => void };

export function AddTexts({ assigned, children }: Props) {
  const app = useApp();
  const [dialog, setDialog] = useState<"paste" | "shelf">();
  const [opening, setOpening] = useState(0);
  const close = () => setDialog(undefined);
  async function open(files: File[]) {
    setOpening((count) => count + 1);
    await addFiles(app, files, assigned).catch(app.fail);
    setOpening((count) => count - 1);
  }
  return (
    <div class="row">
      <button class="button" onClick={() => setDialog("paste")}>
        {messages.paste}
      </button>
      <FileButton accept={DOCUMENT_EXTENSIONS} multiple onFiles={open}>
        {messages.open}
      </FileButton>
      <button class="button" onClick={() => setDialog("shelf")}>
        {messages.fromShelf}
      </button>
      {children}
      <span class="muted" role="status">
        {opening > 0 && teacher.working}
      </span>
      {dialog === "paste" && <PasteText assigned={assigned} onClose={close} />}
      {dialog === "shelf" && <FromShelf assigned={assigned} onClose={close} />}
    </div>
  );
}

function PasteText({ assigned, onClose }: DialogProps) {
  const app = useApp();
  const { run, failure } = useAction();
  const [title, box] = [useRef<HTMLInputElement>(null), useRef<HTMLTextAreaElement>(null)];
  const add = (text: string) =>
    run(async () => {
      if (!text.trim()) throw new Error(messages.blank);
      await addTexts(app, [{ title: title.current!.value, text }], assigned);
      onClose();
    });
  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_BOX_CHARACTERS) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current!;
    void add(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
  return (
    <Dialog title={messages.paste} onClose={onClose}>
      <label class="field teacher-wide">
        {messages.titleLabel}
        <input ref={title} />
      </label>
      <label class="field">
        {messages.textLabel}
        <textarea ref={box} rows={9} spellcheck={false} onPaste={onPaste} />
      </label>
      {failure}
      <button class="button primary" onClick={() => add(box.current!.value)}>
        {messages.add}
      </button>
    </Dialog>
  );
}

function FromShelf({ assigned, onClose }: DialogProps) {
  const app = useApp();
  const { run, failure } = useAction();
  const [chosen, setChosen] = useState<string[]>([]);
  const shelf = app.profile.table("shelf");
  // A shelf gets its first texts when it is first looked at, which may be here.
  const { pending, error } = useAsync(async () => {
    if (app.profile.setting("shelfStarted")) return;
    await (await import("../shelf/actions")).addStarterTexts(app);
  }, []);

  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const add = () =>
    run(async () => {
      const readings = chosen.map(async (id) => ({
        ...shelf.get(id)!,
        text: await bodyOf(app, id),
      }));
      await addTexts(app, await Promise.all(readings), assigned);
      onClose();
    });

  return (
    <Dialog title={messages.fromShelf} onClose={onClose}>
      {shelf.size === 0 && <p class="muted">{pending ? teacher.working : messages.emptyShelf}</p>}
      <div class="teacher-shelf">
        {[...shelf]
          .sort(([, a], [, b]) => a.title.localeCompare(b.title))
          .map(([id, { title }]) => (
            <label key={id} class="check">
              <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
              <bdi>{title || messages.untitled}</bdi>
            </label>
          ))}
      </div>
      <Failure error={error} />
      {failure}
      <button class="button primary" disabled={chosen.length === 0} onClick={add}>
        {messages.addChosen(chosen.length)}
      </button>
    </Dialog>
  );
}
