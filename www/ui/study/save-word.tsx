import { useApp } from "../../app";
import { study } from "../../messages/study";
import type { CardProps } from "../reader/word-popover";
import { savingOf } from "./saving";

export default function SaveWord({ text, start, end, word: { headword } }: CardProps) {
  const app = useApp();
  const isSaved = app.profile.table("savedWords").has(headword);
  const toggle = async () =>
    isSaved
      ? app.changeWithUndo(study.removed(headword), [["savedWords", headword, undefined]])
      : app.profile.change(await savingOf(app, text, [{ headword, start, end }]));
  return (
    <div class="row small">
      <button class="button quiet" onClick={() => toggle().catch(app.fail)}>
        <span aria-hidden="true">{isSaved ? "★" : "☆"}</span> {isSaved ? study.isSaved : study.save}
      </button>
    </div>
  );
}
