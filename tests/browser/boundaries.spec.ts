import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import {
  boxOf,
  button,
  expect,
  FIRST_REGION,
  figure,
  open,
  picture,
  pointAt,
  reportOf,
  SECOND_REGION,
  shareOf,
  shown,
  test,
  text,
  typeInto,
} from "./lab.ts";

const plan = (data: object, models: object[], view: object = {}) => ({
  version: 1,
  data,
  models,
  view,
});
const EMPTY = { source: "points" };
const GAUSSIANS = {
  source: "gaussians",
  means: [
    [-2, 0],
    [2, 0],
  ],
};

async function painted(page: Page) {
  return ((await shown(page)).data as { points: number[][] | null }).points ?? [];
}

/** The last column of the probe's table: the posterior of each class. */
async function posteriors(page: Page, title: string) {
  const cells = page.getByRole("table", { name: title }).locator("tbody td:last-child");
  return (await cells.allTextContents()).map(Number);
}

test("points are painted, a model trains on them, and the probe reads its answer", async ({
  page,
}) => {
  await open(
    page,
    plan(EMPTY, [{ kind: "logistic", optimizer: "gd", rate: 1, l2: 0.1, epochs: 10 }], {
      pause_at: 0,
    }),
  );
  await expect(page.getByRole("alert")).toContainText("no points");
  const map = figure(page, "Logistic regression");
  await button(page, "Paint").click();
  for (const [brush, across] of [
    ["Class 0", 0.42],
    ["Class 1", 0.62],
  ] as const) {
    await page.getByRole("combobox", { name: "Class to paint" }).selectOption(brush);
    for (const down of [0.3, 0.5, 0.7]) {
      const before = (await painted(page)).length;
      await pointAt(map, across, down);
      await page.mouse.down();
      await page.mouse.up();
      await expect.poll(async () => (await painted(page)).length).toBe(before + 1);
    }
    if (brush === "Class 0") await expect(page.getByRole("alert")).toContainText("only the class");
  }
  expect((await painted(page)).map(([x, , k]) => [x > 0, k])).toEqual(
    [0, 0, 0, 1, 1, 1].map((k) => [k === 1, k]),
  );
  await expect.poll(() => posteriors(page, "The sigmoid at")).toEqual([0.5, 0.5]);

  await button(page, "Play").click();
  await expect(text(page, "Epoch 10 of 10")).toBeVisible();
  await typeInto(page, "Probe at", "0.5, 0");
  const { posterior } = reportOf({ ...(await shown(page)), queries: [[0.5, 0]] }).models[0]
    .queries[0];
  expect(posterior[1]).toBeGreaterThan(0.55);
  await expect
    .poll(() => posteriors(page, "The sigmoid at (0.5, 0)"))
    .toEqual(posterior.map((p: number) => Number(p.toFixed(3))));

  await button(page, "Probe").click();
  await pointAt(map, 0.36, 0.5);
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(async () => (await posteriors(page, "The sigmoid at"))[0]).toBeGreaterThan(0.8);
});

test("the regions are painted, and a threshold moves the boundary", async ({ page }) => {
  await open(
    page,
    plan(GAUSSIANS, [{ kind: "lda" }], { tab: "evaluate", rule: "threshold", ellipses: false }),
  );
  const map = figure(page, "Shared covariance");
  const shares = async () => {
    const image = await picture(map);
    return [shareOf(image, FIRST_REGION), shareOf(image, SECOND_REGION)];
  };
  await expect.poll(async () => Math.min(...(await shares()))).toBeGreaterThan(0.12);
  const [first] = await shares();
  await typeInto(page, "Threshold", "0.0001");
  await expect.poll(async () => (await shares())[0]).toBeLessThan(0.8 * first);
  await expect(page.getByRole("row", { name: "Recall of 1" })).toContainText("100.0%");
});

test("the keyboard alone paints, carries, erases and undoes", async ({ page }) => {
  await open(
    page,
    plan(
      {
        ...EMPTY,
        points: [
          [-2, 0, 0],
          [2, 0, 1],
        ],
      },
      [{ kind: "knn", k: 1 }],
      { probe: [0, 1] },
    ),
  );
  const map = figure(page, "Nearest neighbours");
  await button(page, "Paint").press("Enter");
  await expect(button(page, "Paint")).toHaveAttribute("aria-pressed", "true");
  await map.press("Enter");
  await expect.poll(async () => (await painted(page))[2]).toEqual([0, 1, 0]);
  await map.press("ArrowLeft");
  await expect(page.getByRole("status")).toContainText("says 0 with probability 1");

  await button(page, "Move").press("Enter");
  await expect(button(page, "Move")).toHaveAttribute("aria-pressed", "true");
  await map.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Picked up");
  await map.press("ArrowDown");
  await expect.poll(async () => (await painted(page))[2][1]).toBeLessThan(1);

  await button(page, "Erase").press("Enter");
  await expect(button(page, "Erase")).toHaveAttribute("aria-pressed", "true");
  await map.press("Enter");
  await expect.poll(() => painted(page)).toHaveLength(2);
  await map.press("ControlOrMeta+z");
  await expect.poll(() => painted(page)).toHaveLength(3);
});

test("the map pans under a drag, and zooms under Ctrl and the wheel only", async ({ page }) => {
  await open(page, plan(GAUSSIANS, [{ kind: "qda" }], { window: [-5, 5, -4, 4] }));
  const map = figure(page, "Own covariances").first();
  const edges = async () => ((await shown(page)).view as { window: number[] }).window;
  await button(page, "Pan").click();
  await pointAt(map, 0.5, 0.5);
  await page.mouse.down();
  await expect(button(page, "Pan")).toHaveAttribute("aria-pressed", "true");
  await pointAt(map, 0.6, 0.5);
  await expect.poll(async () => (await edges())[0]).toBeLessThan(-6);
  await page.mouse.up();

  const width = async () => (await edges())[1] - (await edges())[0];
  await page.mouse.wheel(0, -100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(width).toBeCloseTo(10 / 1.2, 5);
});

test("a wrong formula is pointed at, and a right one bends the boundary", async ({ page }) => {
  await open(page, plan({ source: "xor", noise: 0.3 }, [{ kind: "logistic", l2: 0.01 }]));
  await button(page, "More model settings").click();
  await typeInto(page, "Formulas", "<b>x1*");
  await expect(page.getByRole("alert")).toContainText('character 1 of "→<b>x1*"');
  await typeInto(page, "Formulas", "x1*x2");
  await expect(text(page, "100.0% correct")).toBeVisible();
});

test("axe finds nothing in the Boundaries room", async ({ page }) => {
  await open(page, plan(GAUSSIANS, [{ kind: "qda" }, { kind: "logistic" }]));
  for (const tab of ["Map", "Parameters", "Training", "Evaluate"]) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)]),
        tab,
      )
      .toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a finger paints a stroke without scrolling the page", async ({ page }) => {
    await open(page, plan(EMPTY, [{ kind: "lda" }]));
    await button(page, "Paint").tap();
    const map = figure(page, "Shared covariance");
    await expect(map).toHaveCSS("touch-action", "none");
    const { x, y, width } = await boxOf(map);
    const session = await page.context().newCDPSession(page);
    for (const [i, type] of (["touchStart", "touchMove", "touchMove"] as const).entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2, y: y + 200 - 50 * i }],
      });
      await expect.poll(() => painted(page)).toHaveLength(i + 1);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 390,
    ]);
  });
});
