import { useState } from "preact/hooks";
import { useApp, useAsync } from "../../app";
import { asTitle } from "../../import/blocks";
import { TABLE_EXTENSIONS, withoutExtension } from "../../import/format";
import { LIMITS } from "../../import/limits";
import { readWordList } from "../../import/word-list";
import { newId } from "../../lib/profile";
import { lists as messages } from "../../messages/lists";
import { Dialog } from "../kit/dialog";
import { FileButton } from "../kit/file-button";
import { SomeWords } from "./some-words";

/** Takes a pasted list or a file, and shows which words it found before they are saved. */
export default function NewList({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const lists = [...app.profile.table("lists").values()];
  const [typedName, setTypedName] = useState("");
  const [typed, setTyped] = useState("");
  const [file, setFile] = useState<File>();
  const source = file ?? typed.trim();
  const defaultName = file ? withoutExtension(file.name) : messages.defaultName(lists.length + 1);

  const {
    value: found,
    error,
    pending,
  } = useAsync(async () => {
    if (source === "") return undefined;
    const found = await readWordList(file ?? typed);
    const total = lists.reduce((sum, list) => sum + list.words.length, found.words.length);
    if (total > LIMITS.listWords) throw new Error(messages.tooMany(LIMITS.listWords));
    return found;
  }, [source]);

  function save(words: string[]) {
    const name = asTitle(typedName) || asTitle(defaultName);
    const list = { name, words, active: true, at: Date.now() };
    void app.changeWithUndo(messages.saved(name, words.length), [["lists", newId(), list]]);
    onClose();
  }

  /** Otherwise the page would open a dropped list as a text to read. */
  function takeDrop(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") setFile(event.dataTransfer.files[0]);
  }

  return (
    <div onDragOver={takeDrop} onDrop={takeDrop}>
      <Dialog title={messages.add} onClose={onClose}>
        <label class="field">
          {messages.name}
          <input
            value={typedName}
            placeholder={defaultName}
            onInput={(event) => setTypedName(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {messages.words}
          <textarea
            rows={5}
            value={typed}
            placeholder={messages.example}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setFile(undefined);
            }}
          />
        </label>
        <div class="row">
          <FileButton accept={`${TABLE_EXTENSIONS},.docx,.pdf`} onFiles={([one]) => setFile(one)}>
            {messages.chooseFile}
          </FileButton>
          <span class="muted small">{file ? messages.fromFile(file.name) : messages.formats}</span>
        </div>
        <div class="stack tight small" role="status">
          {error && <p class="note error">{error}</p>}
          {found && (
            <p class="note">
              <strong>{messages.found(found.words.length)}</strong>{" "}
              <SomeWords words={found.words} most={30} />
            </p>
          )}
          {!!found?.skipped.length && (
            <p class="muted">
              {messages.skipped(found.skipped.length)} <SomeWords words={found.skipped} most={8} />
            </p>
          )}
        </div>
        <div class="row">
          <button
            class="button primary"
            disabled={!found || pending}
            onClick={() => save(found!.words)}
          >
            {messages.save}
          </button>
          <button class="button quiet" onClick={onClose}>
            {messages.cancel}
          </button>
        </div>
      </Dialog>
    </div>
  );
}
