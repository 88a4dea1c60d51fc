// The heaviest things that the page is asked to do.
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { mnistFiles } from "../browser/own-files.ts";
import { settle } from "./watch.ts";

export const onDigits = (models: object[], data: object = {}, view: object = {}) => ({
  version: 1,
  data: { source: "mnist", train: 60_000, ...data },
  models,
  view: { room: "digits", ...view },
});

export const BAYES_AND_SOFTMAX = [{ kind: "bernoulli_nb" }, { kind: "softmax", l2: 0.001 }];
export const QDA = { kind: "qda", ridge: 0.05 };
const TABS = "images compare plane distance draw why counts mistakes generate pixels".split(" ");

export async function show(page: Page, experiment: object): Promise<void> {
  await page.evaluate((json) => window.posterior.load(json), JSON.stringify(experiment));
  await settle(page);
}

async function tour(page: Page, models: object[]): Promise<void> {
  for (const tab of ["overview", ...TABS]) await show(page, onDigits(models, {}, { tab }));
}

async function openAndTrain(page: Page, name: string, bytes: Buffer | string): Promise<void> {
  writeFileSync(`build/${name}`, bytes);
  await page.locator("input[type=file]").setInputFiles(`build/${name}`);
  const accept = page.getByRole("button", { name: "Use this data", disabled: false });
  await settle(page);
  await accept.press("Enter", { timeout: 120_000 });
  await settle(page);
}

/** A million rows of twelve numbers, in two classes. */
function longTable(): string {
  const row = (n: number) => {
    const x = Array.from({ length: 12 }, (_, d) => Math.sin(n * (d + 1.1)) + (n % 2) * 0.1 * d);
    return `${x.map((value) => value.toFixed(6))},${n % 2 ? "yes" : "no"}\n`;
  };
  return Array.from({ length: 1_000_000 }, (_, n) => row(n)).join("");
}

export const JOBS: Record<string, (page: Page) => Promise<void>> = {
  "Naive Bayes and softmax, through eleven tabs": (page) => tour(page, BAYES_AND_SOFTMAX),
  "LDA and QDA, through the same": (page) => tour(page, [{ kind: "lda", ridge: 0.01 }, QDA]),
  "QDA, and again with another ridge": async (page) => {
    for (const ridge of [0.05, 0.1, 0]) await show(page, onDigits([{ ...QDA, ridge }]));
  },
  "EM with 30 components": (page) =>
    show(
      page,
      onDigits(
        [{ kind: "bernoulli_nb", em: true, components: 30, passes: 10 }],
        { labelled: 0 },
        { tab: "labels" },
      ),
    ),
  "Standardized pixels": (page) =>
    show(
      page,
      onDigits([{ kind: "softmax", optimizer: "sgd", epochs: 2, features: { standardize: true } }]),
    ),
  "Another threshold for ink": (page) => show(page, onDigits(BAYES_AND_SOFTMAX, { threshold: 64 })),
  "A 110 MB CSV of digits": (page) =>
    openAndTrain(page, "digits.csv", mnistFiles("train", 60_000).csv()),
  "A 115 MB CSV of a million rows": (page) => openAndTrain(page, "rows.csv", longTable()),
};
