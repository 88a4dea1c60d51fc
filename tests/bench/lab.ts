// Times the lab by its own reports: in a page in Chromium, and natively.
import { execFileSync } from "node:child_process";
import { chromium, type Page } from "@playwright/test";
import config from "../../playwright.config.ts";
import { serve } from "../../web/tools/server.ts";
import { type Measurement, medianOf } from "./measure.ts";
import type { Row } from "./rows.ts";

interface Report {
  models: {
    seconds: { fit: number };
    test: { accuracy: number };
    objective?: number;
    parameters: { theta?: number[][] };
  }[];
}

/** One model only: several would take turns, and disturb each other's caches. */
const experimentOf = ({ data, model }: Row) =>
  JSON.stringify({ version: 1, data, models: [model] });

function measurementIn(report: string): Measurement {
  const [{ seconds, test, objective, parameters }] = (JSON.parse(report) as Report).models;
  return { seconds: seconds.fit, accuracy: test.accuracy, objective, theta: parameters.theta };
}

export function timeNative(row: Row, runs: number): Promise<Measurement> {
  const options = { input: experimentOf(row), encoding: "utf8" } as const;
  return medianOf(runs, () =>
    measurementIn(execFileSync("build/native/posterior", ["run", "-"], options)),
  );
}

export async function withPage<T>(use: (page: Page, address: string) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(config.use?.launchOptions);
  const { server, address } = await serve("dist", 0);
  try {
    return await use(await browser.newPage({ viewport: config.use?.viewport }), address);
  } finally {
    await browser.close();
    server.close();
  }
}

export function timeInChromium(row: Row, runs: number): Promise<Measurement> {
  return withPage(async (page, address) => {
    await page.goto(address);
    // The opening experiment would otherwise train and draw alongside.
    await page.getByRole("button", { name: "Replay" }).waitFor({ timeout: 120_000 });
    const run = async (experiment: string) =>
      JSON.stringify(await window.posterior.run(experiment));
    return medianOf(runs, async () => measurementIn(await page.evaluate(run, experimentOf(row))));
  });
}
