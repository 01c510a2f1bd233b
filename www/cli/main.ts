// The `yomeru` command. It runs from dist/cli, beside the library and the site.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Model } from "yomeru";
import { version } from "../../package.json";
import { messageOf } from "../lib/errors";
import { DEFAULT_PORT, serve } from "./server";

const HELP = `Usage:
  yomeru [--port N]                    Serve the page on this computer (port ${DEFAULT_PORT}).
  yomeru analyze FILE... --size 4000   Say how likely a learner is to know enough of each file.

FILE is text, Markdown, HTML, EPUB, DOCX, PDF or subtitles, or - for standard input.

Options of analyze:
  --size N         the learner's vocabulary, in word families
  --code CODE      or the learner's profile code
  --l1 CODE        with --size, the learner's first language, such as es
  --threshold T    the share of words to know, as 0.98 or 98% (default 0.95)
  --model NAME     calibrated (default), band-share or cutoff
  --json           print a JSON array, with one entry a file`;

const text = { type: "string" } as const;
const OPTIONS = {
  port: text,
  size: text,
  code: text,
  l1: text,
  threshold: text,
  model: text,
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function sizeOf(typed: string): number {
  if (/^(\d+|\d{1,2},\d{3})$/.test(typed)) return Number(typed.replace(",", ""));
  throw new Error(`--size takes a whole number such as 4000, not "${typed}"`);
}

function thresholdOf(typed = "0.95"): number {
  const [, number, percent] = /^(\d*\.?\d+)(%)?$/.exec(typed) ?? [];
  const share = Number(percent ? `${number}e-2` : number);
  if (share > 0 && share <= 1) return share;
  throw new Error(`--threshold takes a share such as 0.98 or 98%, not "${typed}"`);
}

function portOf(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) < 65_536) return Number(typed);
  throw new Error(`the port must be a number from 0 to 65535, not "${typed}"`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...paths] = positionals;
  const { port, size, code, l1, threshold, model = "calibrated", json = false } = values;
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version);

  if (command === undefined) {
    const stray = Object.keys(values).find((name) => name !== "port");
    if (stray) throw new Error(`--${stray} belongs to "yomeru analyze"`);
    const site = fileURLToPath(new URL("../site", import.meta.url));
    return serve(site, portOf(port ?? (process.env.PORT || `${DEFAULT_PORT}`)), !!port);
  }
  if (command !== "analyze") throw new Error(`there is no command "${command}"\n\n${HELP}`);
  if (paths.length === 0) throw new Error("analyze needs at least one file");
  if ((size === undefined) === (code === undefined)) {
    throw new Error("analyze needs either --size, such as --size 4000, or --code");
  }
  if (code && l1) throw new Error("--l1 goes with --size; a profile code holds its own language");
  const job = {
    paths,
    learner: code ?? { vocabularySize: sizeOf(size!), l1 },
    threshold: thresholdOf(threshold),
    model: model as Model,
    json,
  };
  const { analyze } = await import("./analyze");
  if (!(await analyze(job))) process.exitCode = 1;
}

// `yomeru ... | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

main().catch((error: unknown) => {
  console.error(`yomeru: ${messageOf(error)}`);
  process.exitCode = 2;
});
