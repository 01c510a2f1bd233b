import { useEffect } from "preact/hooks";
import { lazy, useApp } from "../../app";
import type { TestForm } from "../../lib/profile";
import { test } from "../../messages/test";
import { Disclosure } from "../kit/disclosure";
import { builtInItems, ownItemsOf, startSitting } from "./sitting";

const KnownSize = lazy(() => import("./known-size"));
const BandScores = lazy(() => import("./band-scores"));
const OwnItems = lazy(() => import("./own-items"));

export function Start({ onBack }: { onBack: (() => void) | undefined }) {
  const app = useApp();
  const { assignment } = app.options;
  const ownItems = ownItemsOf(app);
  const forms: TestForm[] = assignment?.form ? [assignment.form] : ["quick", "full"];
  // Download the questions while the learner reads this. A failure shows when the test starts.
  useEffect(() => void (ownItems || builtInItems().catch(() => {})), []);

  return (
    <>
      <div class="stack tight">
        <h1 tabIndex={-1}>{test.title}</h1>
        <p class="muted">{test.intro}</p>
      </div>
      <div class="test-forms">
        {forms.map((form, index) => (
          <section class="panel">
            <h2>{test.forms[form].name}</h2>
            {!ownItems && <p class="badge">{test.forms[form].length}</p>}
            <p class="muted">
              {ownItems ? test.ownAbout(ownItems.length) : test.forms[form].about}
            </p>
            <button
              class={index ? "button" : "button primary"}
              onClick={() => startSitting(app, form)}
            >
              {test.forms[form].start}
            </button>
          </section>
        ))}
      </div>
      {!assignment?.form && !assignment?.items?.length && (
        <div>
          <Disclosure title={test.sizeTitle}>
            <KnownSize />
          </Disclosure>
          <Disclosure title={test.scoresTitle}>
            <BandScores />
          </Disclosure>
          <Disclosure title={test.ownTitle}>
            <OwnItems />
          </Disclosure>
        </div>
      )}
      {onBack && (
        <button class="link" onClick={onBack}>
          {test.backToResult}
        </button>
      )}
    </>
  );
}
