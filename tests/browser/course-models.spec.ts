// The models that courses set, each reached through the screen.
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible.ts";
import { button, expect, figure, open, shown, test, typeInto } from "./lab.ts";

const choose = (page: Page, name: string, option: string) =>
  page.getByRole("combobox", { name, exact: true }).selectOption(option);
const table = (page: Page, name: string) => page.getByRole("table", { name });

test("the Posterior tab adds a Bayesian model, and the evidence chooses its bumps", async ({
  page,
}) => {
  await open(page, {
    version: 2,
    data: { source: "circles", train: 30, test: 50 },
    models: [{ kind: "logistic", l2: 0.01 }],
  });
  await button(page, "Posterior").press("Enter");
  await expect(figure(page, "Averaged over the posterior")).toBeVisible();
  await typeInto(page, "Probe at", "9, 9");
  await expect(table(page, "How sure at (9, 9)")).toContainText("Averaged");
  await expectAccessible(page);

  await button(page, "Posterior view Evidence").press("Enter");
  await typeInto(page, "Prior variances to try", "0.01, 10");
  await button(page, "The evidence chooses Prior and bumps").press("Enter");
  await typeInto(page, "Degrees or widths to try", "0.01, 1");
  await page.getByRole("button", { name: "Use v = 10 and width 1" }).press("Enter");
  const chosen = { prior_variance: 10, features: { bump_centres: "points", point_width: 1 } };
  await expect.poll(() => shown(page)).toMatchObject({ models: [{}, chosen] });
  await expectAccessible(page);

  await button(page, "Undo").press("Enter");
  await expect.poll(() => shown(page)).toMatchObject({ models: [{}, { prior_variance: 1 }] });
});

test("multinomial naive Bayes counts a repeated word, and Bernoulli does not", async ({ page }) => {
  await open(page, {
    version: 2,
    data: { source: "spam" },
    models: [{ kind: "bernoulli_nb" }, { kind: "softmax", l2: 0.01 }],
    view: { model: 1 },
  });
  await choose(page, "Kind of model", "Multinomial naive Bayes");
  await typeInto(page, "A message to judge", "free free lunch");
  const verdicts = table(page, "The verdict");
  await expect(verdicts.nth(1)).toContainText('"free" × 2');
  await expect(verdicts.nth(0)).not.toContainText("×");
  await expect(table(page, "The counts behind the verdict")).toHaveCount(2);

  await page.getByText("Bias and variance", { exact: true }).click();
  await button(page, "Tuning").click();
  await button(page, "The Boundaries room").click();
  await choose(page, "What to vary", "Smoothing α");
  await choose(page, "Judged by", "k-fold cross-validation");
  await typeInto(page, "Repeats", "1");
  await typeInto(page, "Folds", "10");
  await expect
    .poll(async () => (await shown(page)).analyses)
    .toContainEqual(expect.objectContaining({ parameter: "alpha", folds: 10 }));
  await expect(table(page, "The choice")).toContainText("Multinomial naive Bayes");
});

test("typed Gaussians give Bayes' rule with no sample", async ({ page }) => {
  await open(page, { version: 2, data: { source: "gaussians" }, models: [{ kind: "lda" }] });
  await button(page, "More data settings").click();
  await typeInto(page, "Means", "0; 2");
  await typeInto(page, "Covariances", "4 | 4");
  await typeInto(page, "True priors", "1, 3");
  await typeInto(page, "Training points", "0");
  await typeInto(page, "Probe at", "1");
  // Halfway between the means the likelihoods are equal, so the posterior is the prior.
  const posteriors = table(page, "Bayes' rule at 1").locator("tbody td:last-child");
  await expect(posteriors).toHaveText(["0.250", "0.750"]);
});
