import { useApp } from "../../app";
import type { Item } from "../../import/items";
import { test } from "../../messages/test";
import { ItemsFile } from "./items-file";

export default function OwnItems() {
  const app = useApp();
  const use = (items?: Item[]) =>
    app.changeWithUndo(items ? test.ownInUse(items.length) : test.ownRemoved, [
      ["settings", "ownItems", items],
    ]);
  return (
    <ItemsFile onItems={use}>
      {app.profile.setting("ownItems") && (
        <button class="link" onClick={() => use()}>
          {test.ownRemove}
        </button>
      )}
    </ItemsFile>
  );
}
