// Runs a piece of work from scikit_learn.py on one thread.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { binarized } from "./data.ts";
import type { Peer } from "./measure.ts";

export const ONE_THREAD = {
  ...process.env,
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
};

/** In each turn it does so many `runs`, after one that does not count if they are short. */
export function scikitLearn(work: string, runs: number): Peer {
  const [train, test] = [binarized("train"), binarized("t10k")];
  const script = join(import.meta.dirname, "scikit_learn.py");
  const python = spawn("python", [script, work, runs > 1 ? "1" : "0", String(runs)], {
    env: ONE_THREAD,
    stdio: ["pipe", "pipe", "inherit"],
  });
  python.stdin.write(Buffer.concat([train.pixels, test.pixels, train.labels, test.labels]));
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async turn() {
      python.stdin.write("\n");
      return JSON.parse((await lines.next()).value);
    },
    close: () => python.stdin.end(),
  };
}
