import { useState } from "preact/hooks";
import { lazy, useApp } from "../../app";
import { formatSize } from "../../lib/format";
import type { Theme } from "../../lib/profile";
import { me } from "../../messages/me";
import { ShortAnswer } from "../kit/action";
import { Choice } from "../kit/choice";
import { Backup } from "./backup";
import { DeleteEverything } from "./delete";
import OwnCode from "./own-code";

const LanguagePicker = lazy(() => import("../language"));
const TEXT_SIZES = [0.88, 1, 1.15, 1.35];

function Look() {
  const { profile, theme } = useApp();
  return (
    <section class="panel stack">
      <h2>{me.lookTitle}</h2>
      <div class="field">
        {me.theme}
        <Choice
          label={me.theme}
          value={theme.value}
          options={Object.entries(me.themes) as [Theme, string][]}
          onChange={(chosen) => profile.setSetting("theme", chosen)}
        />
      </div>
      <div class="field">
        {me.textSize}
        <Choice
          label={me.textSize}
          value={profile.setting("textSize") ?? 1}
          options={TEXT_SIZES.map((size, index) => [size, me.textSizes[index]!])}
          onChange={(size) => profile.setSetting("textSize", size)}
        />
      </div>
    </section>
  );
}

function Code() {
  const app = useApp();
  async function restore(code: string) {
    await app.addResult("code", await (await app.library).readProfileCode(code));
    app.notify(me.codeRestored(formatSize(app.result.value!.size)));
  }
  return (
    <section class="panel stack">
      <h2>{me.codeTitle}</h2>
      <OwnCode />
      <ShortAnswer label={me.enterCode} button={me.useCode} onSubmit={restore} />
    </section>
  );
}

export default function MeScreen() {
  const app = useApp();
  // Someone with no result, or whose work is not being saved, has most likely come for these.
  const [keepingFirst] = useState(app.isExample.peek() || !!app.profile.problem.peek());
  const keeping = [<Code />, <Backup />];
  const preferences = [<LanguagePicker />, <Look />];
  return (
    <div class="screen stack loose">
      <div class="stack tight">
        <h1>{me.title}</h1>
        <p class="muted">{me.privacy}</p>
      </div>
      {keepingFirst ? [...keeping, ...preferences] : [...preferences, ...keeping]}
      <DeleteEverything />
    </div>
  );
}
