import { AxeBuilder } from "@axe-core/playwright";
import { boxOf, button, expect, figure, open, picture, quick, shown, test, text } from "./lab.ts";

test("Tab reaches every control in order, and leaves at either end", async ({ page }) => {
  await open(page, quick({ tab: "compare" }));
  // Links on either side stand for a host page.
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("afterbegin", '<a href="#before">before</a>');
    document.body.insertAdjacentHTML("beforeend", '<a href="#after">after</a>');
  });
  const stops = await page.locator("#stage :is(button, input, select, [role=application])").all();
  expect(stops.length).toBeGreaterThan(30);
  await text(page, "before").focus();
  for (const stop of [...stops, text(page, "after")]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
  await stops[0].focus();
  await page.keyboard.press("Shift+Tab");
  await expect(text(page, "before")).toBeFocused();
});

test("keys show the focus, move sliders and probes, and press buttons", async ({ page }) => {
  await open(page);
  const slider = page.getByRole("slider", { name: "Smoothing" });
  const unfocused = await picture(slider);
  await page.getByRole("textbox", { name: "Smoothing" }).press("Tab");
  await expect(slider).toBeFocused();
  await expect.poll(async () => (await picture(slider)).data.equals(unfocused.data)).toBe(false);
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", "1.5");
  expect(await shown(page)).toMatchObject({ models: [{ alpha: 1.5 }, {}] });

  const status = page.getByRole("status");
  await button(page, "Images").press("Enter");
  await figure(page, "Training images").press("ArrowRight");
  await expect(status).toHaveText(/^Training image 1, labelled 0; Naive Bayes says 0/);
  await page.keyboard.press("ArrowDown");
  await expect(status).toHaveText(/^Training image 13, labelled 6/);

  await button(page, "Plane").press("Space");
  await figure(page, "The plane through three images").focus();
  for (let i = 0; i < 8; i++) await page.keyboard.press("ArrowUp");
  await expect(status).toHaveText(/^Naive Bayes says 7/);
});

test("axe finds nothing on any sub-tab", async ({ page }) => {
  await open(page);
  for (const tab of ["Overview", "Images", "Compare", "Plane", "Distance"]) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("application").first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    const found = violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)]);
    expect.soft(found, tab).toEqual([]);
  }
});

test("a tooltip stays under the pointer, and Escape hides it wherever the focus is", async ({
  page,
}) => {
  await open(page, { version: 2, view: { room: "likelihood", tab: "coin" } });
  const field = await boxOf(page.getByRole("textbox", { name: "Heads h" }));
  const [x, y] = [field.x + field.width, field.y + 12];
  // The tooltip's first line, away from the pointer and from what a figure would show under it.
  const firstLine = () =>
    page.screenshot({ clip: { x: x + 14, y: field.y, width: 80, height: 28 } });
  const without = await firstLine();
  await page.mouse.move(field.x - 100, y);
  await expect.poll(async () => (await firstLine()).equals(without)).toBe(false);
  const shownThere = await firstLine();
  await page.mouse.move(x + 120, y + 8, { steps: 6 });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  expect((await firstLine()).equals(shownThere)).toBe(true);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await firstLine()).equals(shownThere)).toBe(false);
});
