import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible.ts";
import { button, chooseTab, commandLine, expect, figure, open, shown, test } from "./lab.ts";

const TABLE = [
  "dose,day,ward,cured",
  ...Array.from({ length: 80 }, (_, n) =>
    [
      n % 10,
      (n * n) % 7,
      n < 30 ? "east" : "west",
      (n % 10) + ((n * 7) % 6) > 8 ? "yes" : "no",
    ].join(),
  ),
].join("\n");

const START = {
  version: 2,
  data: { source: "table", text: TABLE, label: "cured" },
  models: [{ kind: "logistic" }],
  view: { tab: "data", refits: 20, folds: 5 },
};

async function expectSound(page: Page, where: string) {
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await test.step(where, () => expectAccessible(page));
}

test("a table and its model are read by keyboard at 390 px", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, START);
  for (const name of ["Look at Columns", "Look at Rows", "Look at Pairs"]) {
    await button(page, name).press("Enter");
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
    await expectSound(page, name);
  }
  const pairs = figure(page, "Pairs of columns");
  for (let i = 0; i < 10; i++) await pairs.press("ArrowRight");
  await expect(page.getByRole("status")).toContainText("ward across, day upwards");
  await pairs.press("Enter");
  await expect.poll(() => shown(page)).toMatchObject({ view: { tab: "map", axes: [2, 1] } });

  for (const name of ["Inference", "Penalty", "Evaluate"]) {
    await chooseTab(page, name);
    await expectSound(page, name);
  }
});

test("the command line describes a table, and refits its model", () => {
  const run = (...args: string[]) => commandLine([...args, "-", "--label", "cured"], TABLE);
  expect(run("describe")).toMatch(/^dose +feature +0 +4\.5 /m);
  const flags = ["--folds", "4", "--bootstrap", "20", "--drop-each", "--penalty-path", "l1"];
  const [model] = JSON.parse(run("fit", "--json", "--model", "logistic", ...flags)).models;
  expect(model.drop_terms.aic).toBe(model.inference.aic);
  expect(model.bootstrap.rows[1][1]).toBe(model.inference.std_error[1]);
  expect(model.penalty_path.rows.at(-1)[1]).toBe(0);
  expect(model.folds.accuracy).toBeGreaterThan(model.folds.baseline);
  expect(() => run("fit", "--model", "lda", "--drop-each")).toThrow(/for logistic regression/);
});
