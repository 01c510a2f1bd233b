import { useState } from "preact/hooks";
import { type Assignment, useApp, useAsync } from "../../app";
import {
  makeLink,
  makeOfflineFile,
  makeScormPackage,
  makeSnippet,
  siteAddress,
} from "../../lib/export";
import { assignment as messages } from "../../messages/teacher";
import { useAction } from "../kit/action";
import { Choice } from "../kit/choice";
import { CopyBox, download } from "../kit/save-or-copy";
import { Failure } from "./fields";
import { choose, lessonOf } from "./lesson";
import { reachOf } from "./reach";

/** Some chat programs take no longer a message than this. */
const SAFE_LINK_CHARACTERS = 2000;
const FILE_NAME_CHARACTERS = 60;
const WAYS = ["link", "scorm", "file", "frame"] as const;

interface Props<Way> {
  assignment: Assignment;
  way: Way;
}

export function GiveOut({ assignment }: { assignment: Assignment }) {
  const [way, setWay] = useState<(typeof WAYS)[number]>("link");
  return (
    <section class="panel stack">
      <h2>{messages.giveTitle}</h2>
      <Choice
        label={messages.way}
        value={way}
        options={WAYS.map((it) => [it, messages.ways[it]])}
        onChange={setWay}
      />
      {way === "link" || way === "frame" ? (
        <Address key={way} assignment={assignment} way={way} />
      ) : (
        <Copy key={way} assignment={assignment} way={way} />
      )}
    </section>
  );
}

/** A link or a frame. One that learners could not open is never shown. */
function Address({ assignment, way }: Props<"link" | "frame">) {
  const app = useApp();
  const own = siteAddress()?.url;
  const isPublic = !!own && reachOf(own) !== "computer";
  const typed = lessonOf(app).site ?? "";
  const site = isPublic ? own : typed.trim().replace(/^(?![a-z]+:\/)(?=.)/i, "https://");
  const { value, error } = useAsync(() => {
    if (!site) return undefined;
    const link = makeLink(assignment, site);
    if (reachOf(link) === "computer") throw new Error(messages.typedLocal);
    return { link, text: way === "link" ? link : makeSnippet(assignment, site) };
  }, [assignment, site]);

  return (
    <>
      {!isPublic && (
        <>
          <p class="note teacher-warning">{messages.onlyHere}</p>
          <label class="field teacher-wide">
            {messages.siteLabel}
            <input
              inputMode="url"
              spellcheck={false}
              value={typed}
              onInput={({ currentTarget }) => choose(app, { site: currentTarget.value })}
            />
          </label>
        </>
      )}
      <Failure error={error} />
      {value && (
        <>
          <p>{messages.help[way]}</p>
          <CopyBox
            key={value.text}
            label={way === "link" ? messages.linkLabel : messages.frameLabel}
            text={value.text}
          />
          {reachOf(value.link) === "network" && (
            <p class="note teacher-warning">{messages.ownNetwork}</p>
          )}
          {!isPublic && <p class="muted small">{messages.typedSite}</p>}
          {way === "link" && value.link.length > SAFE_LINK_CHARACTERS && (
            <p class="muted small">{messages.longLink(value.link.length)}</p>
          )}
        </>
      )}
    </>
  );
}

/** A file that holds the whole app. */
function Copy({ assignment, way }: Props<"scorm" | "file">) {
  const { run, failure } = useAction();
  const [status, setStatus] = useState("");
  async function save() {
    setStatus(messages.making);
    const stem = (assignment.title ?? "")
      .slice(0, FILE_NAME_CHARACTERS)
      .match(/[\p{L}\p{M}\p{N}]+/gu);
    const name = (stem?.join("-") ?? "yomeru") + (way === "file" ? ".html" : "-scorm.zip");
    const make = way === "file" ? makeOfflineFile : makeScormPackage;
    const file = await make(assignment).finally(() => setStatus(""));
    download(name, file.type, file);
    setStatus(messages.saved(name, file.size));
  }
  return (
    <>
      <p>{messages.help[way]}</p>
      {!assignment.l1 && <p class="note">{messages.oneLanguage}</p>}
      <div class="row">
        <button class="button primary" onClick={() => run(save)}>
          {messages.save[way]}
        </button>
        <span class="muted" role="status">
          {status}
        </span>
      </div>
      {failure}
    </>
  );
}
