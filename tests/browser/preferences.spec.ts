import type { Page } from "@playwright/test";
import { button, chooseInMenu, expect, open, quick, test, text } from "./lab.ts";

const SMALL = { source: "mnist", train: 1000, test: 500 };

test.describe("at 200% zoom", () => {
  // Zoom halves a 1280 × 800 window's CSS pixels, and doubles the pixel ratio.
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });

  /** The controls that stick out sideways, or whose middle another one covers. */
  const outOfReach = (page: Page) =>
    page
      .locator("#stage :is(button, input, select, [role=application])")
      .evaluateAll((controls) => {
        const boxes = controls.map((control) => control.getBoundingClientRect());
        return controls
          .filter((control, i) => {
            const { left, right, top, bottom } = boxes[i];
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            const covers = (box: DOMRect, j: number) =>
              j > i && box.left < x && x < box.right && box.top < y && y < box.bottom;
            const covered = !control.matches(".figure") && boxes.some(covers);
            return left < 0 || right > document.documentElement.clientWidth || covered;
          })
          .map((control) => control.outerHTML);
      });

  test("every room fits the width, with its settings open too", async ({ page }) => {
    await open(page, { ...quick(), data: SMALL });
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1280);
    for (const room of ["Digits", "Boundaries", "Likelihood", "Bias and variance", "Probability"]) {
      await chooseInMenu(page, room);
      await expect(page.getByRole("banner")).toContainText(room);
      await expect(page.getByRole("application").first()).toBeVisible();
      expect(await outOfReach(page), room).toEqual([]);
      await button(page, "Data and model settings").click();
      await expect(button(page, "Hide the settings")).toBeVisible();
      expect(await outOfReach(page), `${room}, settings`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), room).toBe(640);
      await button(page, "Hide the settings").click();
    }
  });
});

test("with reduced motion, training is shown as stills, and ends as ever", async ({ page }) => {
  // The lab paces its epochs at 100 ms by this clock, which moves only when it is told to.
  await page.clock.install({ time: 0 });
  await open(page, { ...quick({ pause_at: 0 }, { epochs: 30 }), data: SMALL });
  await page.clock.pauseAt("1970-01-02");
  await button(page, "Play").press("Enter");
  await page.clock.runFor(200);

  const epoch = page.getByText(/^Epoch \d+ of 30/);
  const picturesInASecond = async () => {
    const seen = new Set([await epoch.textContent()]);
    for (let i = 0; i < 10; i++) {
      await page.clock.runFor(100);
      seen.add(await epoch.textContent());
    }
    return seen.size - 1;
  };
  expect(await picturesInASecond()).toBeGreaterThan(5);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesInASecond()).toBeLessThanOrEqual(1);
  const still = await epoch.textContent();
  await picturesInASecond();
  await expect(epoch).not.toHaveText(still ?? "");
  await page.clock.resume();
  await expect(text(page, "Epoch 30 of 30")).toBeVisible();
});
