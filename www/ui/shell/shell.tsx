import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lazy, useApp, useStyles, type Screen } from "../../app";
import { shell } from "../../messages/shell";
import kit from "../kit/kit.css";
import tokens from "../kit/theme.css";
import { ReaderScreen } from "../reader/screen";
import { useBrowserHistory } from "./browser-history";
import { useGestures } from "./gestures";
import { Notices, StorageWarning } from "./notices";
import { useReadingOn } from "./reading-on";
import css from "./shell.css";
import { useTheme } from "./theme";

const SavedWords = lazy(() => import("../study/saved-words"));
const WordLists = lazy(() => import("../lists"));
const MarkedWords = lazy(() => import("../me/marked-words"));

const WordsScreen = () => (
  <div class="screen stack loose">
    <h1>{shell.wordsTitle}</h1>
    <SavedWords />
    <MarkedWords />
    <WordLists />
  </div>
);

const VIEWS: Record<Screen, ComponentType> = {
  read: ReaderScreen,
  test: lazy(() => import("../test")),
  shelf: lazy(() => import("../shelf")),
  words: WordsScreen,
  me: lazy(() => import("../me")),
  teacher: lazy(() => import("../teacher")),
};

export function Shell() {
  const app = useApp();
  useStyles(tokens);
  useStyles(kit);
  useStyles(css);
  const root = useRef<HTMLDivElement>(null);
  const main = useRef<HTMLDivElement>(null);
  const dropping = useGestures(app, root);
  useBrowserHistory(app);
  useReadingOn(app, root);
  const theme = useTheme(app, root);

  const { ownsPage } = app.options;
  const screen = app.loaded.value ? app.screen.value : undefined;
  const previous = useRef(screen);
  useLayoutEffect(() => {
    if (previous.current) {
      if (screen !== "read") (ownsPage ? window : root.current!).scrollTo(0, 0);
      // A host that changes the screen must not take the focus from its own page.
      if (ownsPage || root.current!.matches(":hover, :focus-within"))
        main.current!.focus({ preventScroll: true });
    }
    previous.current = screen;
  }, [screen]);

  const View = screen && VIEWS[screen];
  return (
    <div
      ref={root}
      class={`yomeru ${ownsPage ? "in-page" : "in-box"} ${dropping ? "dropping" : ""}`}
      lang="en"
      data-theme={theme}
      data-drop={shell.dropHere}
    >
      <div class="top stays-near" role={ownsPage ? "banner" : undefined}>
        <div class="brand" translate={false}>
          <span>{shell.name}</span>
        </div>
        {/* The menu waits for the profile, whose last screen would override an earlier choice. */}
        {screen && app.screens.length > 1 && (
          <div class="menu" role={ownsPage ? "navigation" : "group"} aria-label={shell.menu}>
            {app.screens.map((name) => (
              <button
                aria-current={name === screen ? "page" : undefined}
                onClick={() => (app.screen.value = name)}
              >
                {shell.screens[name]}
              </button>
            ))}
          </div>
        )}
      </div>
      <StorageWarning />
      <div
        ref={main}
        class="main"
        tabIndex={-1}
        role={ownsPage ? "main" : "group"}
        aria-label={screen && shell.screens[screen]}
      >
        {View && <View />}
      </div>
      <Notices />
    </div>
  );
}
