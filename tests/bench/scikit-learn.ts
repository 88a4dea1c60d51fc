// Runs a piece of work from scikit_learn.py on one thread.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { binarized } from "./data.ts";
import { type Measurement, warmUpsFor } from "./measure.ts";

export const ONE_THREAD = {
  ...process.env,
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
};

export function timeScikitLearn(work: string, runs: number): Measurement & { name: string } {
  const [train, test] = [binarized("train"), binarized("t10k")];
  const script = join(import.meta.dirname, "scikit_learn.py");
  const output = execFileSync("python", [script, work, String(warmUpsFor(runs)), String(runs)], {
    input: Buffer.concat([train.pixels, test.pixels, train.labels, test.labels]),
    env: ONE_THREAD,
    encoding: "utf8",
  });
  return JSON.parse(output);
}
