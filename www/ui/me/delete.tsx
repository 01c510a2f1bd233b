import { useState } from "preact/hooks";
import { useApp } from "../../app";
import { me } from "../../messages/me";
import { shell } from "../../messages/shell";
import { useAction } from "../kit/action";
import { Dialog } from "../kit/dialog";
import { SaveBackup } from "./backup";

export function DeleteEverything() {
  const app = useApp();
  const [asking, setAsking] = useState(false);
  const { run, failure } = useAction();

  async function remove() {
    setAsking(false);
    await app.profile.commit([], true);
    await app.restoreText();
    app.forgetUndo();
    app.notify(me.deleted);
  }

  return (
    <section class="panel stack">
      <h2>{me.deleteTitle}</h2>
      <p class="muted">{me.deleteHelp}</p>
      <div class="row">
        <button class="button danger" onClick={() => setAsking(true)}>
          {me.delete}
        </button>
      </div>
      {failure}
      {asking && (
        <Dialog title={me.deleteQuestion} onClose={() => setAsking(false)}>
          <p>{me.deleteWarning}</p>
          <SaveBackup />
          <div class="row">
            <button class="button danger" onClick={() => run(remove)}>
              {me.deleteYes}
            </button>
            <button class="button quiet" onClick={() => setAsking(false)}>
              {shell.cancel}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
