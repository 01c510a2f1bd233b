import { render } from "preact";
import { Shell } from "../ui/shell/shell";
import { createApp, type App } from "./app";
import { AppContext } from "./hooks";
import type { MountOptions } from "./options";

export type Handle = App & { unmount(): void };

/** Shows a reader in an element or a shadow root. A page can hold any number of them. */
export function mount(root: HTMLElement | ShadowRoot, options: MountOptions): Handle {
  const app = createApp(root, options);
  root.replaceChildren();
  render(
    <AppContext.Provider value={app}>
      <Shell />
    </AppContext.Provider>,
    root,
  );
  return {
    ...app,
    unmount() {
      render(null, root);
      app.close();
    },
  };
}
