import { useApp, useLibrary } from "../../app";
import { me } from "../../messages/me";
import { CopyBox } from "../kit/save-or-copy";

/** The profile code of the latest test result. */
export default function OwnCode() {
  const app = useApp();
  const [result, l1] = [app.result.value, app.l1.value];
  const { value, error } = useLibrary(
    (yomeru) => result && yomeru.profileCode({ ...result.learner, l1 }),
    [result, l1],
  );
  return (
    <>
      <p class="muted">{result ? me.codeHelp : me.noCode}</p>
      {value && (
        <div class="own-code">
          <CopyBox label={me.codeLabel} text={value} rows={1} />
        </div>
      )}
      {error && <p class="note error">{error}</p>}
    </>
  );
}
