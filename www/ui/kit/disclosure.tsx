import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A section that opens on request. Its content is not rendered, or downloaded, until then. */
export function Disclosure({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
