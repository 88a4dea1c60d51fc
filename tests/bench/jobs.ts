// The heaviest things that the page is asked to do.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { mnistFiles } from "../browser/own-files.ts";
import { settle, takeWatch } from "./watch.ts";

export const onDigits = (models: object[], data: object = {}, view: object = {}) => ({
  version: 1,
  data: { source: "mnist", train: 60_000, ...data },
  models,
  view: { room: "digits", ...view },
});

export const BAYES_AND_SOFTMAX = [{ kind: "bernoulli_nb" }, { kind: "softmax", l2: 0.001 }];
export const QDA = { kind: "qda", ridge: 0.05 };
const TABS = "images compare plane distance draw why counts mistakes generate pixels".split(" ");

const mixture = (model: object) =>
  onDigits([{ ...model, em: true, components: 30 }], { labelled: 0 }, { tab: "labels" });

export async function show(page: Page, experiment: object): Promise<void> {
  await page.evaluate((json) => window.posterior.load(json), JSON.stringify(experiment));
  await settle(page);
}

async function tour(page: Page, models: object[]): Promise<void> {
  for (const tab of ["overview", ...TABS]) await show(page, onDigits(models, {}, { tab }));
}

/** For work that would take many minutes to end. */
async function begin(page: Page, experiment: object): Promise<void> {
  await page.evaluate((json) => void window.posterior.load(json), JSON.stringify(experiment));
  await page.waitForTimeout(10_000);
}

async function open(page: Page, name: string, bytes: Buffer | string): Promise<void> {
  writeFileSync(`build/${name}`, bytes);
  await page.locator("input[type=file]").setInputFiles(`build/${name}`);
  await settle(page);
}

async function openAndTrain(page: Page, name: string, bytes: Buffer | string): Promise<void> {
  await open(page, name, bytes);
  const accept = page.getByRole("button", { name: "Use this data", disabled: false });
  await accept.press("Enter", { timeout: 120_000 });
  await settle(page);
}

function experimentWithDigits() {
  const base64 = mnistFiles("train", 60_000).csv().toString("base64");
  return {
    version: 1,
    data: { source: "idx", images: "digits.csv" },
    models: [{ kind: "bernoulli_nb" }],
    files: { "digits.csv": { base64 } },
  };
}

const trained = (page: Page) =>
  page.getByText("% in training").first().waitFor({ state: "attached", timeout: 120_000 });

async function download(page: Page, panel: string, button: string, name: string): Promise<string> {
  await page.getByRole("button", { name: panel, exact: true }).press("Enter");
  const arrival = page.waitForEvent("download", { timeout: 120_000 });
  await page.getByRole("button", { name: button }).press("Enter");
  await (await arrival).saveAs(`build/${name}`);
  return `build/${name}`;
}

async function restart(page: Page, address: string, next: () => Promise<void>): Promise<void> {
  await settle(page);
  await next();
  await page.goto("about:blank");
  await page.goto(address);
  await trained(page);
  await settle(page);
}

async function openExperimentWithDigits(page: Page, next: () => Promise<void>): Promise<void> {
  await open(page, "digits.json", JSON.stringify(experimentWithDigits()));
  await trained(page);
  await restart(page, page.url(), next);
}

async function shareLessonWithDigits(page: Page, next: () => Promise<void>): Promise<void> {
  const steps = [{ title: "Look", experiment: experimentWithDigits() }];
  const lesson = { format: "posterior-lesson", version: 1, id: "digits", title: "Digits", steps };
  // The debugger that drives the page would decode all of a text, within the task that fetched it.
  await page.route(/^http.*posterior-lab\.html$/, (route) =>
    route.fulfill({ path: "dist/posterior-lab.html", contentType: "application/octet-stream" }),
  );
  await open(page, "lesson.json", JSON.stringify(lesson));
  await trained(page);
  await download(page, "Share", "SCORM zip", "lesson.zip");
  await page.getByRole("button", { name: "Share", exact: true }).press("Enter");
  const file = await download(page, "Share", "One HTML file", "lesson.html");
  await restart(page, pathToFileURL(file).href, next);
}

function runWithDigits(page: Page): Promise<void> {
  const { files, data, ...rest } = experimentWithDigits();
  const unlabelled = mnistFiles("t10k", 10_000).csv().toString().replace(/^\d,/gm, "");
  return runAndLoad(page, {
    ...rest,
    data: { ...data, predict_images: "new.csv" },
    files: { ...files, "new.csv": { text: unlabelled } },
  });
}

async function runAndLoad(page: Page, experiment: object): Promise<void> {
  writeFileSync("dist/large.json", JSON.stringify(experiment));
  // Fetching the text is the host's work, and not the lab's.
  const text = await page.evaluateHandle(async () => [await (await fetch("large.json")).text()]);
  rmSync("dist/large.json");
  await settle(page);
  await takeWatch(page);
  await page.evaluate(async ([json]) => void (await window.posterior.run(json)), text);
  await page.evaluate(([json]) => window.posterior.load(json), text);
  await settle(page);
}

async function saveAndOpenModel(page: Page): Promise<void> {
  await show(page, onDigits([QDA]));
  const file = await download(page, "Save", "Save: Model file", "model.json");
  await open(page, "model.json", readFileSync(file));
  await page.getByText("It takes images").waitFor({ state: "attached" });
}

async function neighboursOfLongTable(page: Page): Promise<void> {
  const experiment = await page.evaluate(() => window.posterior.experiment());
  await begin(page, { ...experiment, models: [{ kind: "knn" }] });
}

/** A million rows of twelve numbers, in two classes. */
function longTable(): string {
  const row = (n: number) => {
    const x = Array.from({ length: 12 }, (_, d) => Math.sin(n * (d + 1.1)) + (n % 2) * 0.1 * d);
    return `${x.map((value) => value.toFixed(6))},${n % 2 ? "yes" : "no"}\n`;
  };
  return Array.from({ length: 1_000_000 }, (_, n) => row(n)).join("");
}

/** A job calls `next` before it leaves a page, whose figures would be lost. */
export const JOBS: Record<string, (page: Page, next: () => Promise<void>) => Promise<void>> = {
  "Naive Bayes and softmax, through eleven tabs": (page) => tour(page, BAYES_AND_SOFTMAX),
  "LDA and QDA, through the same": (page) => tour(page, [{ kind: "lda", ridge: 0.01 }, QDA]),
  "QDA, and again with another ridge": async (page) => {
    for (const ridge of [0.05, 0.1, 0]) await show(page, onDigits([{ ...QDA, ridge }]));
  },
  "EM with 30 naive Bayes components": (page) =>
    show(page, mixture({ kind: "bernoulli_nb", passes: 10 })),
  "EM with 30 QDA components": (page) => show(page, mixture({ ...QDA, passes: 2 })),
  "Nearest neighbours on standardized pixels, for 10 s": (page) =>
    begin(page, onDigits([{ kind: "knn", features: { standardize: true } }])),
  "Standardized pixels": (page) =>
    show(
      page,
      onDigits([{ kind: "softmax", optimizer: "sgd", epochs: 2, features: { standardize: true } }]),
    ),
  "Pixels and a radial bump": (page) =>
    show(
      page,
      onDigits([{ kind: "softmax", optimizer: "sgd", epochs: 1, features: { bumps: 1 } }]),
    ),
  "Another threshold for ink": (page) => show(page, onDigits(BAYES_AND_SOFTMAX, { threshold: 64 })),
  "A 110 MB CSV of digits": (page) =>
    openAndTrain(page, "digits.csv", mnistFiles("train", 60_000).csv()),
  "An experiment file with that CSV inside, and a reload": openExperimentWithDigits,
  "The same file, cut short": async (page) => {
    await open(page, "cut.json", JSON.stringify(experimentWithDigits()).slice(0, -1000));
    await page.getByText("missing closing quote").first().waitFor({ state: "attached" });
  },
  "The same given to run and load, with 10,000 images to predict": runWithDigits,
  "A lesson with that CSV, shared as SCORM and as a page, which is opened": shareLessonWithDigits,
  "QDA's model file, saved and opened": saveAndOpenModel,
  "A 115 MB CSV of a million rows, and then nearest neighbours for 10 s": async (page) => {
    await openAndTrain(page, "rows.csv", longTable());
    await neighboursOfLongTable(page);
  },
  "That CSV as `data.text`, given to run and load": (page) =>
    runAndLoad(page, {
      version: 1,
      data: { source: "table", text: longTable() },
      models: [{ kind: "naive_bayes" }],
    }),
};
