// Times, in the page, work whose yardstick is other work of the lab's or a peer's loop.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { medianOf, ms } from "./measure.ts";
import { ONE_THREAD } from "./scikit-learn.ts";

const RUNS = 7;
const REFITS = {
  version: 1,
  data: { source: "gaussians", train: 50, test: 1000 },
  models: [{ kind: "logistic", l2: 0.01 }],
  analyses: [{ kind: "bias_variance", replicates: 1000 }],
};

interface Report {
  models: { seconds: { fit: number }; steps: number; test: { accuracy: number } }[];
  analyses: { models: { accuracy: { mean: number } }[] }[];
}

function timedRun(page: Page, experiment: object) {
  return page.evaluate(async (json) => {
    const start = performance.now();
    const report = (await window.posterior.run(json)) as unknown as Report;
    return { report, seconds: (performance.now() - start) / 1000 };
  }, JSON.stringify(experiment));
}

/** The time of a tenth of a fit to 10,000 images. */
function tenth(page: Page, data: object, model: object) {
  const experiment = { version: 1, data: { source: "mnist", ...data }, models: [model] };
  return medianOf(RUNS, async () => {
    const [fit] = (await timedRun(page, experiment)).report.models;
    if ("em" in model && fit.steps !== 10) throw new Error(`EM took ${fit.steps} passes.`);
    return { seconds: fit.seconds.fit / 10, accuracy: fit.test.accuracy };
  });
}

export async function timeStudies(page: Page, address: string): Promise<string> {
  await page.goto(address);
  await page.getByRole("button", { name: "Replay" }).waitFor({ timeout: 120_000 });
  const pass = await tenth(page, { labelled: 0 }, { kind: "bernoulli_nb", em: true, passes: 10 });
  const epoch = await tenth(page, {}, { kind: "softmax", optimizer: "sgd", epochs: 10 });
  const refits = await medianOf(RUNS, async () => {
    const { report, seconds } = await timedRun(page, REFITS);
    return { seconds, accuracy: report.analyses[0].models[0].accuracy.mean };
  });
  const script = join(import.meta.dirname, "scikit_refits.py");
  const peer = JSON.parse(execFileSync("python", [script], { env: ONE_THREAD, encoding: "utf8" }));
  // The two draw different test points.
  if (Math.abs(peer.accuracy - refits.accuracy) > 0.04) throw new Error("The refits disagree.");
  return [
    `One EM pass, ten components, 10,000 images: ${ms(pass.seconds)}, or ${(pass.seconds / epoch.seconds).toFixed(2)} SGD epochs.`,
    `1,000 logistic refits on 50 points, scored on 1,000: ${ms(refits.seconds)}, ${(peer.seconds / refits.seconds).toFixed(1)}× as fast as scikit-learn.`,
  ].join("\n");
}
