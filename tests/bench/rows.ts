// The work that is timed. A row needs a model for the lab, a peer, and tolerances.
import { execFileSync } from "node:child_process";
import { type Measurement, medianOf } from "./measure.ts";
import { timeScikitLearn } from "./scikit-learn.ts";
import { timeTensorFlowEpoch } from "./tensorflow.ts";

export interface Row {
  work: string;
  data: object;
  model: object;
  peer(): Promise<Measurement & { name: string }>;
  /** The results that must agree with the peer's, and how closely. */
  within: Partial<Record<Exclude<keyof Measurement, "seconds">, number>>;
}

const SGD = { rate: 0.1, batch: 128 };
const MNIST = { source: "mnist", train: 60_000 };

const STEPS = { rate: 0.01, l2: 0.001, epochs: 200_000 };
/** Three classes that overlap. */
const POINTS = Array.from({ length: 27 }, (_, n) => [
  (n % 3) + Math.sin(n),
  Math.cos(5 * n),
  n % 3,
]);

async function timeNumPySteps() {
  const options = {
    input: JSON.stringify({ ...STEPS, points: POINTS }),
    encoding: "utf8",
  } as const;
  const run = () => JSON.parse(execFileSync("python", ["tests/bench/numpy_steps.py"], options));
  return { ...(await medianOf(3, run)), name: "NumPy" };
}

export const ROWS: Row[] = [
  {
    work: "Fit naive Bayes to 60,000 images",
    data: MNIST,
    model: { kind: "bernoulli_nb", alpha: 1 },
    peer: async () => timeScikitLearn("naive_bayes", 7),
    within: { accuracy: 1e-9, theta: 1e-6 },
  },
  {
    work: `One softmax SGD epoch on them, batch ${SGD.batch}`,
    data: MNIST,
    model: { kind: "softmax", optimizer: "sgd", epochs: 1, l2: 0, ...SGD },
    peer: () => timeTensorFlowEpoch(SGD.rate, SGD.batch, 3),
    // The two shuffle differently.
    within: { accuracy: 0.01, objective: 0.01 },
  },
  {
    work: "200,000 softmax gradient steps on 27 points",
    data: { source: "points", points: POINTS },
    model: { kind: "softmax", optimizer: "gd", ...STEPS },
    peer: timeNumPySteps,
    within: { objective: 1e-9 },
  },
];
