// The lab beside its peers, and beside what the machine could do at best.
import { machineRates, timeInChromium, timeProgram } from "./lab.ts";
import { type Measurement, markdown, ms, rounded } from "./measure.ts";
import { ROWS, type Row } from "./rows.ts";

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

export async function compareWithPeers(): Promise<string> {
  const rates = machineRates("wasm");
  const table = [
    ["work", "peer", "its time", "wasm", "speed-up", "target", "native", "SIMD's gain", "limit"],
  ];
  for (const row of ROWS) {
    console.error(`${row.work}…`);
    const peer = await row.peer();
    const lab = {
      page: await timeInChromium(row),
      native: await timeProgram("native", row),
      simd: await timeProgram("wasm", row),
      scalar: await timeProgram("wasm-no-simd", row),
    };
    for (const [target, result] of Object.entries(lab)) checkAgreement(row, target, result, peer);
    const needs = Object.entries(row.needs?.(lab.page) ?? {}) as [keyof typeof rates.of, number][];
    const limit = needs.reduce((sum, [unit, count]) => sum + count / rates.of[unit], 0);
    const counts = needs.map(([unit, count]) => `${rounded(count / 1e6)} M ${unit}`).join(", ");
    table.push([
      row.work,
      peer.name,
      ms(peer.seconds),
      ms(lab.page.seconds),
      `${rounded(peer.seconds / lab.page.seconds)}×`,
      row.target ? `${row.target}×` : "",
      ms(lab.native.seconds),
      `${(lab.scalar.seconds / lab.simd.seconds).toFixed(1)}×`,
      counts && `${ms(limit)}: ${counts}`,
    ]);
  }
  const [bytes, additions, multiplications] = Object.values(rates.of).map((n) => rounded(n / 1e9));
  return `${markdown(table)}

In a second, wasm here reads ${bytes} G bytes, or does ${additions} G additions of floats or ${multiplications} G multiplications of doubles. Native code ${machineRates("native").avx2 ? "used" : "did not use"} AVX2.`;
}
