import { lists as messages } from "../../messages/lists";

/** The first words of a list, and how many more there are. */
export const SomeWords = ({ words, most }: { words: string[]; most: number }) => (
  <>
    <bdi>{words.slice(0, most).join(", ")}</bdi>
    {words.length > most && ` ${messages.andMore(words.length - most)}`}
  </>
);
