// Playwright drives only its own build of Firefox, so Puppeteer drives the one that people have.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { expect, FIRST_REGION, fragment, quick, SECOND_REGION, shareOf, test } from "./lab.ts";

test.skip(process.platform !== "linux", "Xvfb needs Linux");

test("Firefox trains, draws the boundary, takes keys and runs the element", async ({ site }) => {
  // Without a display, Firefox has no WebGL.
  const xvfb = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1440x900x24",
    "-nolisten",
    "tcp",
  ]);
  try {
    const [display] = await once(createInterface(xvfb.stdout), "line");
    await using firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      headless: false,
      env: { ...process.env, DISPLAY: `:${display}`, MOZ_ENABLE_WAYLAND: "0" },
      extraPrefsFirefox: { "webgl.force-enabled": true },
      defaultViewport: { width: 1280, height: 720 },
      timeout: 90_000,
    });
    const [page] = await firefox.pages();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const words = () => page.evaluate(() => document.body.textContent);

    await page.goto(site + fragment(quick()));
    await page.evaluate(() => window.posterior.ready);
    await expect.poll(words).toContain("83.7% correct");
    for (const colour of [FIRST_REGION, SECOND_REGION]) {
      const share = async () =>
        shareOf(PNG.sync.read(Buffer.from(await page.screenshot())), colour);
      await expect.poll(share).toBeGreaterThan(0.002);
    }

    await page.focus('input[type=range][aria-label^="Smoothing"]');
    await page.keyboard.press("ArrowRight");
    await expect
      .poll(() => page.evaluate(() => window.posterior.experiment()))
      .toMatchObject({ models: [{ alpha: 1.5 }, {}] });

    await page.goto(`${site}LICENSE.txt`);
    await page.addScriptTag({ url: `${site}posterior-element.js` });
    const report = await page.evaluate(() =>
      document.body.appendChild(document.createElement("posterior-lab")).run({
        version: 1,
        data: { source: "mnist", train: 60_000 },
        models: [{ kind: "bernoulli_nb" }],
      }),
    );
    expect(report.models[0].test.accuracy).toBe(0.8427);
    expect(errors).toEqual([]);
  } finally {
    xvfb.kill();
  }
});
