import {
  boxOf,
  button,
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

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("the boundary is on the first screen, and no view overflows sideways", async ({ page }) => {
    await open(page);
    const plot = figure(page, "4 or 9?");
    await expect(plot).toBeInViewport({ ratio: 1 });
    expect(shareOf(await picture(plot), FIRST_REGION)).toBeGreaterThan(0.02);
    for (const tab of ["Images", "Compare", "Plane", "Distance", "Overview"]) {
      await button(page, tab).tap();
      await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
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

    const { y, height } = await boxOf(figure(page, "4 or 9?"));
    const session = await page.context().newCDPSession(page);
    for (const [i, type] of (
      ["touchStart", "touchMove", "touchMove", "touchMove"] as const
    ).entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: 200, y: y + height - 20 - 80 * i }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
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
