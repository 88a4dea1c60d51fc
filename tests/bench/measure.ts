// How every contender is timed: warm, and by the median.

export const WARM_UPS = 2;

/** A time, and the results that show that the same work was done. */
export interface Measurement {
  seconds: number;
  accuracy: number;
  objective?: number;
  theta?: number[][];
}

/** The run of median time, after some that do not count. */
export async function medianOf(
  runs: number,
  run: () => Measurement | Promise<Measurement>,
): Promise<Measurement> {
  const all: Measurement[] = [];
  for (let i = 0; i < WARM_UPS + runs; i++) all.push(await run());
  return all.slice(WARM_UPS).sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
