import type { ComponentChildren } from "preact";
import { useApp } from "../../app";
import { TABLE_EXTENSIONS } from "../../import/format";
import type { Item } from "../../import/items";
import { test } from "../../messages/test";
import { useAction } from "../kit/action";
import { FileButton } from "../kit/file-button";

interface Props {
  onItems: (items: Item[]) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Says what a file of test questions must hold, and opens one. */
export function ItemsFile({ onItems, children }: Props) {
  const app = useApp();
  const { run, failure } = useAction();
  async function open(file: File) {
    const { readItems } = await import("../../import/items");
    await onItems(await readItems(file, await app.library));
  }
  return (
    <>
      <p class="muted">{test.ownHelp}</p>
      <p class="note copy-box">{test.ownColumns}</p>
      <div class="row">
        <FileButton accept={TABLE_EXTENSIONS} onFiles={([file]) => run(() => open(file!))}>
          {test.ownOpen}
        </FileButton>
        {children}
      </div>
      {failure}
    </>
  );
}
