import type { Call } from "../engine/protocol";
import { YomeruError } from "../errors";
import { MAX_CHARACTERS, checkText, checkTexts } from "./arguments";

/** A text's tokens in order, split as the Penn Treebank splits them: "don't" is "do" and "n't". */
export interface TaggedText {
  /** Where each token starts and ends, as UTF-16 offsets into the text. */
  start: Uint32Array;
  end: Uint32Array;
  /** Each token's tag, as an index into `names`. */
  tag: Uint8Array;
  /** The 48 Penn tags. */
  names: string[];
  /** The index of each sentence's first token. */
  sentences: Uint32Array;
}

export interface TagsApi {
  /** The Penn tag of each token of a sentence: `["She", "left", "."]` gives `["PRP", "VBD", "."]`. */
  tag(tokens: readonly string[]): Promise<string[]>;
  /** Splits a whole text into sentences and tokens, and tags them. */
  tagText(text: string): Promise<TaggedText>;
}

export const tagsApi = (call: Call): TagsApi => ({
  async tag(tokens) {
    const checked = checkTexts("tokens", tokens);
    if (checked.reduce((sum, token) => sum + token.length, 0) > MAX_CHARACTERS) {
      const message = `tokens is too large: the limit is ${MAX_CHARACTERS} characters in all`;
      throw new YomeruError("too-large", message);
    }
    const { tag, names } = await call<Pick<TaggedText, "tag" | "names">>("tag", checked);
    return Array.from(tag, (index) => names[index]!);
  },
  tagText: async (text) => call("tagText", checkText("text", text)),
});
