import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "./close-button";

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing it before it is removed gives the focus back.
    return () => element.close();
  }, []);
  // The event from that comes later, when it would close the next dialog instead.
  const closed = (event: Event) => (event.target as Element).isConnected && onClose();
  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={closed}>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <CloseButton onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
