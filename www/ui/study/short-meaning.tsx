import type { Gloss } from "../../lib/api";

export const ShortMeaning = ({ gloss }: { gloss: Gloss | null | undefined }) =>
  gloss ? (
    <bdi class="study-meaning" lang={gloss.language}>
      {gloss.short}
    </bdi>
  ) : null;
