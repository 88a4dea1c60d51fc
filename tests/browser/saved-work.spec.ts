import type { Frame, Page } from "@playwright/test";
import { AWKWARD_TABLE } from "./awkward.ts";
import {
  button,
  expect,
  fragment,
  open,
  quick,
  shown,
  storedFileCount,
  test,
  typeInto,
} from "./lab.ts";

const irises = { version: 1, data: { source: "iris" }, models: [{ kind: "qda" }] };

async function reload(page: Page) {
  await page.reload();
  await page.evaluate(() => window.posterior.ready);
}

test("every room's work is back after a reload, own files too, and Reset returns to the link", async ({
  page,
}) => {
  await open(page);
  const linked = await shown(page);
  const files = { "mine.csv": { text: AWKWARD_TABLE } };
  const points = [
    [0, 0, 0],
    [1, 2, 1],
    [2, 1, 1],
    [0.5, 0, 0],
  ];
  const own = {
    version: 1,
    data: { source: "table", path: "mine.csv", points },
    models: [{ kind: "knn", k: 1 }],
    files,
  };
  await typeInto(page, "Smoothing", "37");
  await expect.poll(() => shown(page)).toMatchObject({ models: [{ alpha: 37 }, {}] });
  await page.evaluate((experiment) => window.posterior.load(experiment), own);
  const before = await shown(page);
  await expect.poll(() => storedFileCount(page)).toBe(1);

  await reload(page);
  expect(await shown(page)).toEqual(before);
  await expect(page.getByRole("alert").first()).toContainText(
    "Your earlier changes to this link are back.",
  );
  await button(page, "Digits").click();
  await expect.poll(() => shown(page)).toMatchObject({ models: [{ alpha: 37 }, {}] });
  await button(page, "Save").click();
  await button(page, "Reset room").click();
  await expect.poll(() => shown(page)).toEqual(linked);
  // At once, before the lab would have written it of its own accord.
  await reload(page);
  expect(await shown(page)).toEqual(linked);
});

test("two labs on a page keep their work apart", async ({ page }) => {
  const lab = `<iframe width="600" height="500" src="/${fragment(irises)}"></iframe>`;
  await page.route("**/course.html", (route) =>
    route.fulfill({ contentType: "text/html", body: lab + lab }),
  );
  const labs = () => page.mainFrame().childFrames();
  const seedOf = (frame: Frame) =>
    frame.evaluate(() => window.posterior.ready.then(() => window.posterior.experiment().seed));
  await page.goto("/course.html");
  for (const [i, frame] of labs().entries())
    await frame.evaluate((experiment) => window.posterior.load(experiment), {
      ...irises,
      seed: 5 + i,
    });
  await page.reload();
  expect(await Promise.all(labs().map(seedOf))).toEqual([5, 6]);
});

test("work that a newer lab saved is explained and not lost", async ({ page }) => {
  await open(page, irises);
  await page.evaluate((experiment) => window.posterior.load(experiment), { ...irises, seed: 2 });
  await reload(page);
  await page.evaluate(() => {
    for (const [key, work] of Object.entries(localStorage))
      localStorage[key] = work.replace('"version":1', '"version":2');
  });
  await reload(page);
  await expect(page.getByRole("alert").first()).toContainText("Open it in a newer lab.");
  expect(await shown(page)).toMatchObject({ seed: 1 });
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"seed":2');
});

test("when storage is full the lab says so, and works on", async ({ page }) => {
  await page.addInitScript(
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  );
  await open(page, quick());
  await typeInto(page, "Smoothing", "37");
  await expect(page.getByRole("alert").first()).toContainText("no room to keep this work");
  await typeInto(page, "Smoothing", "5");
  await expect.poll(() => shown(page)).toMatchObject({ models: [{ alpha: 5 }, {}] });
});

test("two tabs at one address each get their own work back", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab);
  await typeInto(page, "Smoothing", "37");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(":37,");
  await typeInto(other, "Smoothing", "41");
  await expect(page.getByRole("alert").filter({ hasText: "another tab" })).toHaveCount(1);
  for (const tab of [page, other]) await reload(tab);
  expect(await shown(page)).toMatchObject({ models: [{ alpha: 37 }, {}] });
  expect(await shown(other)).toMatchObject({ models: [{ alpha: 41 }, {}] });
});
