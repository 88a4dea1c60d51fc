import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible.ts";
import {
  button,
  COMMANDS,
  chooseInMenu,
  chooseTab,
  expect,
  figure,
  open,
  pointAt,
  quick,
  reportOf,
  shown,
  test,
  text,
  typeInto,
} from "./lab.ts";

const room = (name: string, view: object = {}) => ({ version: 1, view: { room: name, ...view } });

async function stroke(page: Page, name: string, points: number[][]) {
  for (const [i, [across, down]] of points.entries()) {
    await pointAt(figure(page, name), across, down);
    if (i === 0) await page.mouse.down();
  }
}

test("softmax reads a 1, a 0 and a 7 that are drawn off centre", async ({ page }) => {
  await open(page, quick({ tab: "draw" }, { epochs: 10 }));
  const ring = Array.from({ length: 13 }, (_, i) => [
    0.7 + 0.12 * Math.cos((i * Math.PI) / 6),
    0.72 + 0.18 * Math.sin((i * Math.PI) / 6),
  ]);
  const digits = {
    1: [
      [0.22, 0.1],
      [0.21, 0.3],
      [0.2, 0.5],
    ],
    0: ring,
    7: [
      [0.55, 0.1],
      [0.7, 0.1],
      [0.82, 0.1],
      [0.75, 0.3],
      [0.67, 0.5],
    ],
  };
  for (const [digit, points] of Object.entries(digits)) {
    await expect(page.getByText("The pad is blank, so there is no prediction.")).toHaveCount(2);
    await stroke(page, "Draw a digit", points);
    // The answer comes while the pen is still down.
    await expect(page.locator('[data-node="figure/answer/1/headline"]')).toHaveText(
      `says ${digit}`,
    );
    await page.mouse.up();
    await button(page, "Clear the pad").click();
  }
});

test("a digit is drawn and explained by keyboard", async ({ page }) => {
  await open(page, quick({ tab: "draw" }));
  await figure(page, "Draw a digit").press("Enter");
  await expect(page.getByRole("status")).toHaveText("Pen down");
  for (let i = 0; i < 8; i++) await page.keyboard.press("ArrowDown");
  await expect(text(page, "says 1")).toHaveCount(2);
  await button(page, "Why this answer?").press("Enter");
  await expect.poll(() => shown(page)).toMatchObject({ view: { tab: "why", subject: "drawing" } });
});

test("Probability: events, a million rolls and a dragged interval", async ({ page }) => {
  await open(page);
  await button(page, "Probability").click();
  await expect(page.getByText("= 1/3 × 1/4 = 1/12")).toBeAttached();
  await button(page, "Face 6 in A").press("Space");
  await expect(text(page, "P(A, B) = 1/4")).toHaveCount(2);
  await button(page, "Rolls").click();
  await typeInto(page, "Rolls, typed", "1,000,000");
  await expect(page.getByRole("cell", { name: /^0\.33[23]/ }).first()).toBeAttached();
  await expect(text(page, "1,000,000 rolls")).toBeAttached();
  await button(page, "Density").click();
  await expect(text(page, "P(−1 ≤ X ≤ 1) = 0.6827")).toBeAttached();
  await stroke(page, "Probability is area", [
    [0.65, 0.5],
    [0.8, 0.5],
    [0.999, 0.5],
  ]);
  await expect(text(page, "P(−1 ≤ X ≤ 4) = 0.8413")).toBeAttached();
});

test("Likelihood: a prior mends the MLE, and keys move a Gaussian", async ({ page }) => {
  await open(page, room("likelihood"));
  await typeInto(page, "Tails t, typed", "0");
  await expect(page.getByText("h / (h + t) = 4 / 4 = 1")).toBeAttached();
  await expect(page.getByText("(h + t + a + b − 2) = 5 / 6 = 0.8333")).toBeAttached();
  await button(page, "Gaussian").click();
  const score = async () =>
    Number((await page.getByText("ln L = ").innerText()).replace("ln L = −", "-"));
  const before = await score();
  await figure(page, "Every Gaussian").press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(score).toBeGreaterThan(before + 1);
});

test("Bias and variance: a study stops, and ends as on both command lines", async ({ page }) => {
  const study = (replicates: number) => ({
    version: 1,
    data: { source: "moons", train: 40, test: 200 },
    models: [{ kind: "logistic", l2: 0.01 }],
    analyses: [{ kind: "bias_variance", replicates }],
  });
  await open(page, study(60));
  const [native, wasm] = [COMMANDS.native, COMMANDS.wasm].map(
    (target) => reportOf(study(60), target).analyses[0].models[0],
  );
  for (const term of ["bias_squared", "variance", "error"]) {
    expect(native[term]).toBeCloseTo(wasm[term], 8);
    const name = String(Number(native[term].toPrecision(3)));
    await expect(page.getByRole("cell", { name, exact: true })).toBeAttached();
  }
  await typeInto(page, "Training sets, typed", "100000");
  await expect(page.getByText(/ of 100,000 training sets/).first()).toBeAttached();
  await button(page, "Stop").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Resume").click();
  await expect(page.getByRole("progressbar").first()).toBeAttached();
});

const TABS = {
  Digits: ["Draw", "Why", "Counts", "Mistakes", "Generate", "Pixels", "Labels"],
  Likelihood: ["Coin", "Gaussian", "Neuron", "Prior and posterior", "Sampling"],
  "Bias and variance": ["Regression", "Classification", "U-curve", "Learning curves", "Tuning"],
  Probability: ["Events", "Expectation", "Rolls", "Density", "A rare disease", "Two variables"],
};
for (const [name, tabs] of Object.entries(TABS)) {
  test(`${name}: at 390 px nothing overflows, and axe finds nothing`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await open(page);
    await chooseInMenu(page, name);
    for (const tab of tabs) {
      await chooseTab(page, tab);
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await test.step(tab, () => expectAccessible(page));
    }
    await button(page, "Data and model settings").press("Enter");
    await expect(button(page, "Hide the settings")).toBeVisible();
    await expectAccessible(page);
  });
}
