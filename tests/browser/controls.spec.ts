import type { Page } from "@playwright/test";
import {
  button,
  expect,
  figure,
  open,
  percent,
  picture,
  pointAt,
  quick,
  reportOf,
  rgb,
  shareOf,
  shown,
  test,
  text,
  typeInto,
} from "./lab.ts";

const PAPER = rgb(0xf3f5f9);

/** Both accuracies on screen are what the command line gets for the settings on screen. */
async function expectRefitted(page: Page) {
  const { models } = reportOf(await shown(page));
  await expect(page.getByText(/^[\d.]+% correct$/)).toHaveText([
    `${percent(models[0].test.accuracy)} correct`,
    `${percent(models[1].test.accuracy)} correct`,
  ]);
}

test("dragging the smoothing slider refits before the button is released", async ({ page }) => {
  await open(page);
  const slider = page.getByRole("slider", { name: "Smoothing" });
  const classImages = figure(page, "chance that each pixel is ink");
  expect(shareOf(await picture(classImages), PAPER)).toBeGreaterThan(0.3);
  await pointAt(slider, 0.5, 0.5);
  await page.mouse.down();
  await pointAt(slider, 0.8, 0.5);
  await expect(text(page, "83.7% correct")).toHaveCount(0);
  await pointAt(slider, 1.2, 3);
  await expect(slider).toHaveAttribute("aria-valuetext", "1,000");
  await expectRefitted(page);
  // So much smoothing turns even the corners grey.
  expect(shareOf(await picture(classImages), PAPER)).toBeLessThan(0.02);
  await page.mouse.up();
});

test("a typed value is used if good, and explained if bad", async ({ page }) => {
  await open(page);
  for (const bad of ["-1", "lots"]) {
    await typeInto(page, "Smoothing", bad);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`${bad}.*must be a number from 0`));
    expect(await shown(page)).toMatchObject({ models: [{ alpha: 1 }, {}] });
  }
  await typeInto(page, "Smoothing", "37.5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await typeInto(page, "Training images", "1,234");
  await expect
    .poll(() => shown(page))
    .toMatchObject({ data: { train: 1234 }, models: [{ alpha: 37.5 }, {}] });
  await expectRefitted(page);
});

test("the prior can be made uniform", async ({ page }) => {
  // So much smoothing leaves the pixels little say, and the prior decides.
  const experiment = { ...quick(), data: { source: "mnist", train: 1000 } };
  Object.assign(experiment.models[0], { alpha: 1_000_000 });
  await open(page, experiment);
  const headline = page.getByText(/^[\d.]+% correct$/).first();
  const before = await headline.innerText();
  await page.getByRole("combobox", { name: "Prior" }).selectOption("Uniform prior");
  await expect(headline).not.toHaveText(before);
  expect(await shown(page)).toMatchObject({ models: [{ prior: "uniform" }, {}] });
  await expectRefitted(page);
});

test("training can be reset, stepped and played, to the same result", async ({ page }) => {
  await open(page, quick({}, { epochs: 4 }));
  const weights = figure(page, "weights");
  const trained = await picture(weights);
  await expect(button(page, "Step")).toBeDisabled();
  await button(page, "Reset").click();
  await expect(text(page, "Epoch 0 of 4")).toBeVisible();
  expect(shareOf(await picture(weights), PAPER)).toBeGreaterThan(shareOf(trained, PAPER) + 0.2);
  for (const epoch of [1, 2]) {
    await button(page, "Step").click();
    await expect(text(page, `Epoch ${epoch} of 4`)).toBeVisible();
  }
  await button(page, "Play").click();
  await expect(button(page, "Replay")).toBeVisible();
  await expectRefitted(page);
  expect((await picture(weights)).data.equals(trained.data)).toBe(true);
});

test("input stays live during a long training, which can be paused", async ({ page }) => {
  await open(page, quick({ pause_at: 0 }, { epochs: 1_000_000 }));
  const status = page.getByText(/^Epoch [\d.,]+ of 1,000,000$/);
  await button(page, "Play").click();
  await expect(status).not.toHaveText(/^Epoch 0 /);
  await typeInto(page, "Smoothing", "1000");
  await expect(text(page, "83.7% correct")).toHaveCount(0);
  await button(page, "Images").click();
  await expect(figure(page, "Training images")).toBeVisible();

  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const paused = await status.innerText();
  await button(page, "Compare").click();
  await expect(page.getByRole("table")).toHaveCount(1);
  await expect(status).toHaveText(paused);
});

test("each optimizer trains, and offers only its own settings", async ({ page }) => {
  await open(page, { ...quick(), data: { source: "mnist", train: 500 } });
  await button(page, "More settings").click();
  const optimizers = [
    { label: "Gradient descent", optimizer: "gd", sliders: 1, status: /^Epoch 2 of 2$/ },
    { label: "Auto, to convergence", optimizer: "auto", sliders: 0, status: /^Converged after/ },
    { label: "Mini-batch SGD", optimizer: "sgd", sliders: 2, status: /^Epoch 2 of 2$/ },
  ];
  for (const { label, optimizer, sliders, status } of optimizers) {
    await page.getByRole("combobox", { name: "Optimizer" }).selectOption(label);
    await expect.poll(() => shown(page)).toMatchObject({ models: [{}, { optimizer }] });
    await expect(page.getByRole("slider", { name: /Learning rate|Batch/ })).toHaveCount(sliders);
    await expect(page.getByText(status)).toBeVisible();
    await expectRefitted(page);
  }
});

test("two digits give logistic regression, and a third brings softmax back", async ({ page }) => {
  await open(page);
  await button(page, "Only 4 and 9").click();
  await expect(figure(page, "Logistic regression: weights")).toBeVisible();
  await expectRefitted(page);
  // The last two digits cannot be switched off.
  await button(page, "Digit 4").click();
  await button(page, "Digit 7").click();
  await expect(figure(page, "Softmax regression: weights")).toBeVisible();
  expect(await shown(page)).toMatchObject({ data: { classes: [4, 7, 9] } });
});

test("no smoothing gets advice, whose button mends it", async ({ page }) => {
  await open(page);
  await typeInto(page, "Smoothing", "0");
  await expect(page.getByRole("alert")).toContainText("probability zero");
  await button(page, "Smooth with α = 1").first().click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(text(page, "83.7% correct")).toBeVisible();
});

test("divergence gets advice, whose button mends it", async ({ page }) => {
  await open(page, quick({}, { rate: 100, l2: 1 }));
  await expect(page.getByRole("alert")).toContainText("diverged");
  await page.getByRole("button", { name: "Set η" }).click();
  await expect(text(page, "Epoch 2 of 2")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
