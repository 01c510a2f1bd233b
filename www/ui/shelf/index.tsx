import { useState } from "preact/hooks";
import { useApp, useAsync, useStyles } from "../../app";
import { LIMITS } from "../../import/limits";
import { shelf as messages } from "../../messages/shelf";
import { addStarterTexts } from "./actions";
import { AssignedGroup, RankedGroups } from "./groups";
import { useRankedShelf } from "./ranking";
import css from "./shelf.css";
import { OpenButton } from "./tools";

/** With more texts than this, there is a box for finding one. */
const SEARCH_FROM = 12;

export default function Shelf() {
  const app = useApp();
  useStyles(css);
  const assigned = app.options.assignment?.texts;
  const starting = useAsync(async () => {
    if (!assigned?.length && !app.profile.setting("shelfStarted")) await addStarterTexts(app);
  }, []);
  const ranked = useRankedShelf();
  const [query, setQuery] = useState("");

  const entries = app.profile.table("shelf");
  const canSearch = entries.size > SEARCH_FROM;
  const wanted = canSearch ? query.trim().toLowerCase() : "";
  const shown = (ranked.value ?? []).filter(
    ({ id, entry }) => entries.has(id) && entry.title.toLowerCase().includes(wanted),
  );
  const isWorking = starting.pending || ranked.pending;
  const error = ranked.error ?? starting.error;

  return (
    <div class="screen stack loose">
      <div class="stack tight">
        <h1>{messages.title}</h1>
        <p class="muted">{messages.intro(app.threshold.value)}</p>
        {app.isExample.value && app.screens.includes("test") && (
          <p class="note">
            {messages.example}{" "}
            <button class="link" onClick={() => (app.screen.value = "test")}>
              {messages.takeTest}
            </button>
          </p>
        )}
      </div>
      <div class="shelf-drop row">
        <OpenButton class="button primary" />
        <p class="muted small">{messages.formats}</p>
      </div>
      {!!assigned?.length && <AssignedGroup texts={assigned} />}
      {canSearch && (
        <label class="field">
          {messages.search}
          <input
            type="search"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
      )}
      {error && (
        <p class="note error" role="alert">
          {error}
        </p>
      )}
      <RankedGroups texts={shown} />
      <div class="row">
        <p class="muted small" role="status">
          {statusOf(isWorking, entries.size, wanted !== "" && shown.length === 0)}
        </p>
        {entries.size === 0 && !isWorking && (
          <button class="button quiet" onClick={() => addStarterTexts(app).catch(app.fail)}>
            {messages.addStarters}
          </button>
        )}
      </div>
    </div>
  );
}

function statusOf(isWorking: boolean, count: number, foundNothing: boolean): string {
  if (isWorking) return messages.working;
  if (foundNothing) return messages.noMatch;
  return count === 0 ? messages.empty : messages.used(count, LIMITS.shelfTexts);
}
