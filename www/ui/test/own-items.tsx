import { useApp } from "../../app";
import { TABLE_EXTENSIONS } from "../../import/format";
import { test } from "../../messages/test";
import { useAction } from "../kit/action";
import { FileButton } from "../kit/file-button";

export default function OwnItems() {
  const app = useApp();
  const { run, failure } = useAction();
  const items = app.profile.setting("ownItems");

  async function open(file: File) {
    const read = await (await import("../../import/items")).readItems(file, await app.library);
    await app.changeWithUndo(test.ownInUse(read.length), [["settings", "ownItems", read]]);
  }

  return (
    <>
      <p class="muted">{test.ownHelp}</p>
      <p class="note copy-box">{test.ownColumns}</p>
      <div class="row">
        <FileButton accept={TABLE_EXTENSIONS} onFiles={([file]) => run(() => open(file!))}>
          {test.ownOpen}
        </FileButton>
        {items && (
          <button
            class="link"
            onClick={() =>
              app.changeWithUndo(test.ownRemoved, [["settings", "ownItems", undefined]])
            }
          >
            {test.ownRemove}
          </button>
        )}
      </div>
      {failure}
    </>
  );
}
