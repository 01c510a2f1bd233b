/** SRT and WebVTT: what is said, joined into sentences and paragraphs. */

import { parseTextStream } from "media-captions";
import { importMessages as messages } from "../messages/import";
import type { Contents } from "./blocks";
import { decodeText } from "./decode";
import { brokenFile } from "./error";
import { checkTextLength } from "./limits";
import { readMarkup } from "./markup";
import { endsSentence } from "./text";

/** A silence this long, in seconds, ends a paragraph. */
const PAUSE = 2;
/** After this many characters a paragraph ends with its sentence; after twice as many, anyway. */
const PARAGRAPH_LENGTH = 400;

const TIMING = /^[\d:.,]+ *--> *[\d:.,]+/;
/** Karaoke times, and the position codes that subtitle editors add. */
const CODES = /<[\d:.]+>|\{\\[^{}]*\}/g;
const NEW_SPEAKER = /^(?:[-–—]|>>) ?(?=\D)/;

export async function read(bytes: Uint8Array): Promise<Contents> {
  const source = await decodeText(bytes);
  checkTextLength(source.length);
  const lines = tidyLines(source);
  // The SRT parser reads both formats. The VTT one drops a line such as "Bottom line: no".
  const { cues } = await parseTextStream(streamOf(lines), { type: "srt" });
  if (cues.length === 0 && lines.some((line) => line && !line.startsWith("WEBVTT"))) {
    throw brokenFile();
  }

  const paragraphs: string[] = [];
  let last = { line: "", endTime: -Infinity };
  for (const { text, startTime, endTime } of cues) {
    spokenLines(text).forEach((line, index) => {
      const silence = index === 0 ? startTime - last.endTime : 0;
      // Captions that scroll repeat their last line at the top of the next cue.
      const isRepeat = index === 0 && silence < 0.02 && line === last.line;
      const length = paragraphs.at(-1)?.length ?? Infinity;
      const isBreak = endsSentence(last.line)
        ? silence >= PAUSE || length > PARAGRAPH_LENGTH
        : silence >= 2 * PAUSE || length > 2 * PARAGRAPH_LENGTH;
      last = { line, endTime };
      if (isRepeat) return;
      if (isBreak || NEW_SPEAKER.test(line)) paragraphs.push(line.replace(NEW_SPEAKER, ""));
      else paragraphs[paragraphs.length - 1] += ` ${line}`;
    });
  }

  const leftOut = lines.filter((line) => TIMING.test(line)).length - cues.length;
  return {
    blocks: paragraphs.map((text) => ({ kind: "paragraph", text })),
    warning: leftOut > 0 ? messages.badCues(leftOut) : undefined,
  };
}

/** Takes away cue settings and stray blank lines, and starts each cue after one blank line. */
function tidyLines(source: string): string[] {
  const lines: string[] = [];
  const isVtt = source.startsWith("WEBVTT");
  for (const raw of source.split(/\r\n?|\n/)) {
    const line = raw.trim();
    const timing = TIMING.exec(line)?.[0];
    if (timing) {
      if (/^\d+$/.test(lines.at(-1) ?? "")) lines.pop();
      lines.push("", timing.replace(/ *--> */, " --> "));
    } else if (line || (isVtt && raw === "")) {
      // In WebVTT a blank line matters: notes and the names of cues come after one.
      lines.push(line);
    }
  }
  return lines;
}

/** Gives lines as they are asked for: a stream's queue is slow when it is long. */
function streamOf(lines: string[]): ReadableStream<string> {
  let next = 0;
  return new ReadableStream({
    pull(stream) {
      for (const line of lines.slice(next, (next += 1000))) stream.enqueue(line);
      if (next >= lines.length) stream.close();
    },
  });
}

function spokenLines(cue: string): string[] {
  const { blocks } = readMarkup(cue.replace(CODES, "").replaceAll("\n", "<br>"));
  return blocks.flatMap((block) => block.text.split("\n"));
}
