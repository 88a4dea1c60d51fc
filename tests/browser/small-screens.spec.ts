// Phones and high zoom, as the browser lays them out. tests/ui/small_screen_test.cpp has the rest.
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible.ts";
import { boxOf, button, expect, open, test } from "./lab.ts";

const COIN = { version: 2, view: { room: "likelihood", tab: "coin" } };
const firstFigure = (page: Page) => page.locator("#stage").getByRole("application").first();

/** The slider can be pressed where it is, and the whole figure is in sight and follows it. */
async function expectFigureFollows(page: Page, name: string) {
  const slider = page.getByRole("slider", { name });
  const summary = () =>
    firstFigure(page).evaluate(
      (figure) =>
        document.getElementById(figure.getAttribute("aria-describedby") ?? "")?.textContent,
    );
  const before = await summary();
  await slider.press("ArrowRight");
  await expect.poll(summary).not.toBe(before);
  await expect(firstFigure(page)).toBeInViewport({ ratio: 1 });
  await expect(slider).toBeInViewport({ ratio: 1 });
  await expect
    .poll(() =>
      slider.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === element;
      }),
    )
    .toBe(true);
}

test("at 200% zoom and at 320 px, a setting and its figure are in sight together", async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, COIN);
  await button(page, "Data and model settings").click();
  await expectFigureFollows(page, "Tails");

  await page.setViewportSize({ width: 320, height: 480 });
  await expect.poll(async () => (await boxOf(firstFigure(page))).x).toBeLessThan(40);
  await expectAccessible(page);
  // The first slider has then scrolled under the figure, and the focus must bring it out.
  await page.getByRole("region", { name: "Settings" }).locator("input, button").last().focus();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expectFigureFollows(page, "Heads");
});

test("a chapter keeps its text beside its figure at 200% zoom, and fits 320 px", async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto("/#chapter=likelihood/coin");
  await expect(firstFigure(page)).toBeVisible();
  await expectFigureFollows(page, "Your guess");
  const heading = await boxOf(page.locator(".current h2"));
  expect(heading.x + heading.width).toBeLessThan((await boxOf(firstFigure(page))).x);

  await page.setViewportSize({ width: 320, height: 568 });
  await expect(button(page, "Hide figure")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
