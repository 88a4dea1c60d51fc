import type { Locator } from "@playwright/test";
import {
  boxOf,
  button,
  chooseTab,
  expect,
  FIRST_REGION,
  figure,
  open,
  picture,
  rgb,
  SECOND_REGION,
  shareOf,
  shown,
  test,
} from "./lab.ts";

/** Moves a finger from the lower middle of an element, three times by the given step. */
async function swipe(element: Locator, dx: number, dy: number) {
  const { x, y, width, height } = await boxOf(element);
  const session = await element.page().context().newCDPSession(element.page());
  for (const i of [0, 1, 2, 3]) {
    await session.send("Input.dispatchTouchEvent", {
      type: i === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: x + width / 2 + i * dx, y: y + 0.7 * height + i * dy }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("the boundary is on the first screen, and no view overflows sideways", async ({ page }) => {
    await open(page);
    const plot = figure(page, "4 or 9?");
    await expect(plot).toBeInViewport({ ratio: 1 });
    expect(shareOf(await picture(plot), FIRST_REGION)).toBeGreaterThan(0.02);
    for (const tab of ["Images", "Compare", "Plane", "Distance", "Overview"]) {
      await chooseTab(page, tab);
      await expect(page.getByRole("application").first()).toBeVisible();
      const overflowing = await page
        .locator("[data-node]")
        .evaluateAll((nodes) =>
          nodes
            .filter((node) => node.getBoundingClientRect().right > 390)
            .map((node) => node.outerHTML),
        );
      expect(overflowing, tab).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(390);
    }
  });

  test("a finger sets a slider, and scrolls the page from a figure", async ({ page }) => {
    await open(page);
    await button(page, "Data and model settings").tap();
    const slider = page.getByRole("slider", { name: "Smoothing" });
    await slider.tap({ position: { x: (await boxOf(slider)).width - 4, y: 12 } });
    await expect.poll(() => shown(page)).toMatchObject({ models: [{ alpha: 1000 }, {}] });
    await button(page, "Hide the settings").tap();
    await expect(slider).toHaveCount(0);

    await swipe(figure(page, "4 or 9?"), 0, -80);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test("on a plot that can be dragged, a finger scrolls upwards and drags sideways", async ({
    page,
  }) => {
    await open(page, { version: 2, view: { room: "likelihood", tab: "coin" } });
    const plot = page.getByRole("application", { name: /^Likelihood/ });
    const before = await shown(page);
    await plot.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await swipe(plot, 0, -30);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 30);
    expect(await shown(page)).toEqual(before);
    await plot.scrollIntoViewIfNeeded();
    await swipe(plot, -30, 0);
    await expect.poll(() => shown(page)).not.toEqual(before);
  });
});

test("the theme follows the system, and its button", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page);
  expect(shareOf(await picture(page), rgb(0x1a202a))).toBeGreaterThan(0.4);
  expect(shareOf(await picture(figure(page, "4 or 9?")), FIRST_REGION)).toBeLessThan(0.002);
  await button(page, "Light theme").click();
  await expect(button(page, "Dark theme")).toBeVisible();
  expect(shareOf(await picture(page), rgb(0xffffff))).toBeGreaterThan(0.4);
  expect(shareOf(await picture(figure(page, "4 or 9?")), FIRST_REGION)).toBeGreaterThan(0.02);

  await page.reload();
  await button(page, "Dark theme").click();
  await expect(button(page, "Light theme")).toBeVisible();
  // The choice is the system's again, so the lab goes back to following it.
  await page.emulateMedia({ colorScheme: "light" });
  await expect(button(page, "Dark theme")).toBeVisible();
});

test.describe("at pixel ratio 2", () => {
  test.use({ viewport: { width: 800, height: 600 }, deviceScaleFactor: 2 });

  test("the canvas has every device pixel, and figures lie under their elements", async ({
    page,
  }) => {
    await open(page);
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1600);
    await expect(page.locator("canvas")).toHaveJSProperty("height", 1200);
    const plot = figure(page, "4 or 9?");
    const [inside, whole] = [await picture(plot), await picture(page)];
    for (const colour of [FIRST_REGION, SECOND_REGION]) {
      const [some, all] = [inside, whole].map(
        (image) => shareOf(image, colour) * image.width * image.height,
      );
      expect(some).toBeGreaterThan(5000);
      expect(some / all).toBeGreaterThan(0.9);
    }
  });
});
