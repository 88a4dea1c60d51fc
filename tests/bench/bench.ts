// Times the lab beside its peers and prints a Markdown table. ./dev bench runs it.
import { cpus } from "node:os";
import { timeDrag } from "./drag.ts";
import { timeInChromium, timeNative, withPage } from "./lab.ts";
import type { Measurement } from "./measure.ts";
import { ROWS, type Row } from "./rows.ts";
import { timeStudies } from "./studies.ts";

const RUNS = 15;

/** A time means nothing unless the result is the peer's. */
function checkAgreement(row: Row, target: string, lab: Measurement, peer: Measurement): void {
  for (const [key, tolerance] of Object.entries(row.within)) {
    const [ours, theirs] = [lab, peer].map((side) =>
      [side[key as keyof Measurement] ?? Number.NaN].flat(2),
    );
    const gap = ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);
    if (ours.length === theirs.length && gap <= tolerance) continue;
    throw new Error(`${row.work}, ${target}: ${key} differs from the peer's by ${gap}.`);
  }
}

const rounded = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const time = ({ seconds }: Measurement) => `${rounded(1000 * seconds)} ms`;

const table = [
  ["Work", "Peer", "Peer's time", "Wasm", "Speed-up", "Native", "Speed-up"],
  ["---", "---", "---:", "---:", "---:", "---:", "---:"],
];
for (const row of ROWS) {
  console.error(`${row.work}…`);
  const peer = await row.peer();
  const cells = [row.work, peer.name, time(peer)];
  for (const [target, measure] of Object.entries({ wasm: timeInChromium, native: timeNative })) {
    const lab = await measure(row, RUNS);
    checkAgreement(row, target, lab, peer);
    cells.push(time(lab), `${rounded(peer.seconds / lab.seconds)}×`);
  }
  table.push(cells);
}
console.log(table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
console.log(`\nMedians on one thread of: ${cpus()[0].model}. Each native run is a new process.`);
console.log(`\n${await withPage(timeStudies)}`);
console.log(`\n${await withPage(timeDrag)}`);
