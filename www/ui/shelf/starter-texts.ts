/** What a new shelf holds, from very easy to hard. */

import classics from "../../../data/texts/classics.pack" with { type: "bytes" };
import news from "../../../data/texts/news.pack" with { type: "bytes" };
import garden from "../../../data/texts/the-garden-on-the-roof.txt";
import redBag from "../../../data/texts/the-red-bag.txt";
import type { Reading } from "../../app";
import { type Bytes, gunzip } from "../../lib/assets/bytes";
import { shelf } from "../../messages/shelf";

const unpack = async (pack: Bytes): Promise<Reading[]> =>
  JSON.parse(new TextDecoder().decode(await gunzip(pack)));

export const starterTexts = async (): Promise<Reading[]> => [
  { title: "The red bag", credit: shelf.modelWritten, text: redBag.trim() },
  { title: "The garden on the roof", credit: shelf.modelWritten, text: garden.trim() },
  ...(await unpack(news)),
  ...(await unpack(classics)),
];
