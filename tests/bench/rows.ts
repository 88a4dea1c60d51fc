// The work that is timed. A row needs a model for the lab, a peer, and tolerances.
import { execFileSync } from "node:child_process";
import { PIXELS } from "../../web/tools/mnist.ts";
import { binarized } from "./data.ts";
import type { Measurement, Peer } from "./measure.ts";
import { scikitLearn } from "./scikit-learn.ts";
import { tensorFlowEpochs } from "./tensorflow.ts";

/** The least that the work takes when it is done the plain way. */
export interface Needs {
  bytes?: number;
  additions?: number;
  multiplications?: number;
}

export interface Row {
  work: string;
  data: object;
  model: object;
  /** Which of the report's times it is; the fit by default. */
  timed?: "test";
  /** The lab and its peer take turns, and in each the lab does so many runs. */
  turns: number;
  runs: number;
  peer(): Peer | Promise<Peer>;
  /** The results that must agree with the peer's, and how closely. */
  within: Partial<Record<Exclude<keyof Measurement, "seconds">, number>>;
  /** The speed-up that wasm aims for. */
  target?: number;
  needs?(lab: Measurement): Needs;
}

const inkOf = (part: "train" | "t10k") => binarized(part).pixels.reduce((sum, bit) => sum + bit, 0);
const [TRAIN_INK, TEST_INK] = [inkOf("train"), inkOf("t10k")];
/** An addition for each class at each inked pixel, for the scores and again for the gradient. */
const PASS = 2 * 10 * TRAIN_INK;

const SGD = { rate: 0.1, batch: 128 };
const MNIST = { source: "mnist", train: 60_000 };

const STEPS = { rate: 0.01, l2: 0.001, epochs: 200_000 };
/** Three classes that overlap. */
const POINTS = Array.from({ length: 27 }, (_, n) => [
  (n % 3) + Math.sin(n),
  Math.cos(5 * n),
  n % 3,
]);

function numPySteps(): Peer {
  const options = {
    input: JSON.stringify({ ...STEPS, points: POINTS }),
    encoding: "utf8",
  } as const;
  const run = () => JSON.parse(execFileSync("python", ["tests/bench/numpy_steps.py"], options));
  return { turn: async () => ({ ...run(), name: "NumPy" }) };
}

export const ROWS: Row[] = [
  {
    work: "Fit naive Bayes",
    data: MNIST,
    model: { kind: "bernoulli_nb", alpha: 1 },
    turns: 15,
    runs: 5,
    peer: () => scikitLearn("naive_bayes", 3),
    within: { accuracy: 1e-9, theta: 1e-6 },
    target: 20,
    needs: () => ({ bytes: (60_000 * PIXELS) / 8 }),
  },
  {
    work: "Score 10,000 images",
    data: MNIST,
    model: { kind: "bernoulli_nb", alpha: 1 },
    timed: "test",
    turns: 15,
    runs: 5,
    peer: () => scikitLearn("score", 5),
    within: { accuracy: 1e-9 },
    target: 3,
    needs: () => ({ additions: 10 * TEST_INK }),
  },
  {
    work: `One softmax SGD epoch, batch ${SGD.batch}`,
    data: MNIST,
    model: { kind: "softmax", optimizer: "sgd", epochs: 1, l2: 0, ...SGD },
    turns: 7,
    runs: 5,
    peer: () => tensorFlowEpochs(SGD.rate, SGD.batch),
    // The two shuffle differently.
    within: { accuracy: 0.01, objective: 0.01 },
    target: 100,
    needs: () => ({ additions: PASS }),
  },
  {
    work: "Softmax with l2 = 0.001, to its optimum",
    data: MNIST,
    model: { kind: "softmax", l2: 0.001 },
    turns: 5,
    runs: 3,
    peer: () => scikitLearn("softmax", 1),
    within: { accuracy: 0.002, objective: 1e-4 },
    target: 10,
    needs: ({ steps = 0 }) => ({ additions: steps * PASS }),
  },
  {
    work: "Fit LDA",
    data: MNIST,
    model: { kind: "lda" },
    turns: 5,
    runs: 3,
    peer: () => scikitLearn("lda", 1),
    // Each has its own way with a singular covariance.
    within: { accuracy: 0.002 },
    target: 8,
    // Half of an image's bits for each of its inked pixels; then a factor, and an inverse.
    needs: () => ({ bytes: (TRAIN_INK * PIXELS) / 16, multiplications: PIXELS ** 3 / 2 }),
  },
  {
    work: "200,000 gradient steps on 27 points",
    data: { source: "points", points: POINTS },
    model: { kind: "softmax", optimizer: "gd", ...STEPS },
    turns: 3,
    runs: 1,
    peer: numPySteps,
    within: { objective: 1e-9 },
  },
];
