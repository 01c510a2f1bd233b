import { useRef, useState } from "preact/hooks";
import { sentenceOf, useApp, type App } from "../../app";
import { Profile, withOwnWords, type Change, type Table } from "../../lib/profile";
import {
  missingFrom,
  readBackup,
  readBackupFile,
  wouldLoseWork,
  writeBackup,
} from "../../lib/profile/backup";
import { me } from "../../messages/me";
import { useAction } from "../kit/action";
import { Dialog } from "../kit/dialog";
import { FileButton } from "../kit/file-button";
import { SaveOrCopy } from "../kit/save-or-copy";

/** More than this, pasted into a text box, would freeze the page. */
const MAX_BOX_CHARACTERS = 100_000;

export function SaveBackup() {
  const { profile } = useApp();
  return (
    <SaveOrCopy
      label={me.saveBackup}
      name={`yomeru-${new Date().toLocaleDateString("sv")}.json`}
      type="application/json"
      content={async () => writeBackup(await profile.snapshot())}
    />
  );
}

/** Rejects if the engine would refuse the learner that these records make. */
async function checkWithEngine(app: App, records: Change[]): Promise<void> {
  const trial = new Profile();
  await trial.commit(records);
  const yomeru = await app.library;
  for (const { learner } of trial.table("results").values())
    await yomeru.estimateVocabulary(learner);
  await yomeru.estimateVocabulary(withOwnWords({ vocabularySize: 0 }, trial));
}

function contentsOf(records: Change[]): string {
  const count = (...tables: Table[]) => records.filter(([table]) => tables.includes(table)).length;
  return me.contents(count("results"), count("marks", "savedWords"), count("texts"));
}

export function Backup() {
  const app = useApp();
  const { run, failure } = useAction();
  const [conflict, setConflict] = useState<{ here: Change[]; backup: Change[] }>();
  const [pasting, setPasting] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  const attempt = (step: () => Promise<void>) =>
    run(() =>
      step().catch((error: Error) => {
        throw new Error(
          `${error?.name === "QuotaExceededError" ? me.noRoom : sentenceOf(error)} ${me.nothingChanged}`,
        );
      }),
    );

  async function commit(records: Change[], replace: boolean) {
    await app.profile.commit(records, replace);
    await app.restoreText();
  }

  async function apply(backup: Change[], replace: boolean) {
    setConflict(undefined);
    const here = await app.profile.snapshot();
    const added = missingFrom(here, backup);
    await commit(replace ? backup : added, replace);
    const undo = added.map(([table, key]) => [table, key, undefined] as Change);
    // Writing the old records back, and not replacing everything, keeps what was done since.
    app.notify(me.restored, { undo: () => commit(replace ? [...undo, ...here] : undo, false) });
  }

  const restore = (read: () => Change[] | Promise<Change[]>) =>
    attempt(async () => {
      const backup = await read();
      await checkWithEngine(app, backup);
      const here = await app.profile.snapshot();
      if (wouldLoseWork(here, backup)) setConflict({ here, backup });
      else await apply(backup, true);
    });

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MAX_BOX_CHARACTERS) return;
    event.preventDefault();
    void restore(() => readBackup(text));
  }

  return (
    <section class="panel stack">
      <h2>{me.backupTitle}</h2>
      <p class="muted">{me.backupHelp}</p>
      <SaveBackup />
      <div class="row">
        <FileButton accept=".json,.txt" onFiles={([file]) => restore(() => readBackupFile(file!))}>
          {me.restore}
        </FileButton>
        <button class="link" aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
          {me.pasteBackup}
        </button>
      </div>
      {pasting && (
        <div class="field">
          <textarea
            ref={box}
            class="copy-box"
            rows={4}
            spellcheck={false}
            aria-label={me.pasteBackupLabel}
            placeholder={me.pasteBackupLabel}
            onPaste={onPaste}
          />
          <button class="button" onClick={() => restore(() => readBackup(box.current!.value))}>
            {me.restorePasted}
          </button>
        </div>
      )}
      {failure}
      {conflict && (
        <Dialog title={me.conflictTitle} onClose={() => setConflict(undefined)}>
          <p class="note">
            {me.here}: {contentsOf(conflict.here)}
            <br />
            {me.inFile}: {contentsOf(conflict.backup)}
          </p>
          {[false, true].map((replace) => (
            <div class="field">
              <button
                class={replace ? "button danger" : "button primary"}
                onClick={() => attempt(() => apply(conflict.backup, replace))}
              >
                {replace ? me.replace : me.merge}
              </button>
              <p class="muted small">{replace ? me.replaceHelp : me.mergeHelp}</p>
            </div>
          ))}
        </Dialog>
      )}
    </section>
  );
}
