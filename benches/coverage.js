import { load } from "yomeru";
import { outputOf } from "../tools/scripts/shell.js";
import { Unavailable, printTable, readSource, sourcePath, time } from "./measure.js";

const THRESHOLD = 0.95;

/** Prints `pgpbinom`'s result and its median time in milliseconds. */
const R_PROGRAM = `
  library(PoissonBinomial)
  words <- read.delim(commandArgs(TRUE)[1])
  needed <- ceiling(${THRESHOLD} * sum(words$count))
  solve <- function() pgpbinom(needed - 1, words$known, words$count, 0 * words$count, lower.tail = FALSE)
  calls <- ceiling(0.1 / max(system.time(solve())[[3]], 0.0002))
  times <- replicate(5, system.time(for (call in 1:calls) solve())[[3]])
  cat(sprintf("%.15f", solve()), 1000 * median(times) / calls)`;

export default async function coverage() {
  const yomeru = await load();
  const rows = [];
  for (const name of ["page", "story", "novel"]) {
    const file = `coverage/${name}.tsv`;
    const words = readSource(file)
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split("\t"));
    const counts = Float64Array.from(words, ([count]) => Number(count));
    const known = Float64Array.from(words, ([, chance]) => Number(chance));
    const solve = () => yomeru.coverageProbability(counts, known, THRESHOLD);

    const peer = outputOf("Rscript", "-e", R_PROGRAM, sourcePath(file));
    if (!peer) throw new Unavailable("it needs R with the PoissonBinomial package");
    const [peerResult = NaN, peerTime = NaN] = peer.split(" ").map(Number);
    const [ours = NaN] = await time([solve]);
    rows.push({
      Input: name,
      "Yomeru, ms": ours,
      "R pgpbinom, ms": peerTime,
      "Times faster": peerTime / ours,
      Difference: Math.abs((await solve()) - peerResult).toExponential(0),
    });
  }
  printTable("coverageProbability", rows);
}
