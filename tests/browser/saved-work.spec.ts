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
      localStorage[key] = work.replace(/"version":\d+/, '"version":99');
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

const onFile = (name: string, text: string) => ({
  version: 1,
  data: { source: "table", path: name },
  models: [{ kind: "knn", k: 1 }],
  files: { [name]: { text } },
});
const load = (page: Page, experiment: object) =>
  page.evaluate((loaded) => window.posterior.load(loaded), experiment);

test("a second tab that changes its data leaves the first tab's file and room", async ({
  page,
  context,
}) => {
  await open(page, irises);
  await load(page, onFile("first.csv", AWKWARD_TABLE));
  await expect.poll(() => storedFileCount(page)).toBe(1);
  const other = await context.newPage();
  await open(other, irises);
  await load(other, onFile("second.csv", `${AWKWARD_TABLE}\n`));
  await expect.poll(() => storedFileCount(other)).toBe(2);
  await load(other, { ...irises, seed: 3 });
  await expect.poll(() => storedFileCount(other)).toBe(1);

  await reload(page);
  expect(await shown(page)).toMatchObject({ data: { path: "first.csv" } });
  await expect(page.getByText("does not have the file")).toHaveCount(0);
  await other.close();
  const next = await context.newPage();
  await open(next, irises);
  expect(await shown(next)).toMatchObject({ seed: 3 });
  await button(next, "Undo").click();
  await expect.poll(() => shown(next)).toMatchObject({ data: { path: "first.csv" } });
});

test("other labs' work is forgotten only in a full storage, and only if it is settings", async ({
  page,
}) => {
  await open(page, irises);
  const pieces = (ending: string) =>
    page.evaluate((end) => Object.keys(localStorage).filter((key) => key.endsWith(end)), ending);
  await page.evaluate(() => {
    const keys = Array.from(
      { length: 100 },
      (_, i) => `posterior-lab/work/${i} ${i < 50 ? "settings" : "answers"}`,
    );
    for (const [i, key] of keys.entries())
      localStorage[key] = JSON.stringify({ only_settings: i < 50, rooms: "x".repeat(1000) });
    localStorage["posterior-lab/recent"] = keys.join("\n");
  });
  await load(page, { ...irises, seed: 2 });
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('seed\\":2');
  expect(await pieces("settings")).toHaveLength(50);

  await page.evaluate(() => {
    for (let size = 2 ** 23; size > 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // A smaller filler may still fit.
      }
    }
  });
  const points = Array.from({ length: 300 }, (_, n) => [n, n % 7, n % 2]);
  await load(page, { ...irises, data: { source: "points", points } });
  await expect(page.getByRole("alert").first()).toContainText("forgot the settings");
  expect(await pieces("answers")).toHaveLength(50);
  const left = await pieces("settings");
  expect(left).toContain("posterior-lab/work/0 settings");
  expect(left).not.toContain("posterior-lab/work/49 settings");
  await reload(page);
  expect(await shown(page)).toMatchObject({ data: { points } });
});

test("a lesson opened together with a larger table gets that table", async ({ page }) => {
  await open(page, irises);
  const { files: _, ...experiment } = onFile("rows.csv", "");
  const steps = [{ id: "look", title: "Look at the rows", experiment }];
  const lesson = { format: "posterior-lesson", version: 1, id: "own", title: "Own", steps };
  const rows = Array.from({ length: 200 }, (_, n) => `${n % 7}.5,${n % 5}.5,${"ab"[n % 2]}\n`);
  await page.locator("input[type=file]").setInputFiles([
    { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(`x,y,kind\n${rows.join("")}`) },
    { name: "own.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(lesson)) },
  ]);
  await expect.poll(() => shown(page)).toMatchObject({ data: { path: "rows.csv" } });
  await expect.poll(() => storedFileCount(page)).toBe(1);
  await expect(page.getByText("does not have the file")).toHaveCount(0);
});

// Only a profile on disk keeps a large value apart from the database, and reads it later.
test("a large file is back after a reload in a browser with a profile", async ({
  playwright,
  launchOptions,
  site,
}) => {
  const profile = test.info().outputPath("profile");
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await open(page, irises, site);
    const rows = Array.from({ length: 20_000 }, (_, n) => `${Math.sin(n)},${"ab"[n % 2]}`);
    await page.evaluate((experiment) => window.posterior.load(experiment), {
      version: 2,
      data: { source: "table", path: "large.csv" },
      models: [{ kind: "lda" }],
      files: { "large.csv": { text: ["x,label", ...rows].join("\n") } },
    });
    const before = await shown(page);
    await expect.poll(() => storedFileCount(page)).toBe(1);
    await page.reload();
    await expect(page.getByText(/% correct/).first()).toBeVisible();
    expect(await shown(page)).toEqual(before);
  } finally {
    await context.close();
  }
});

test("a file that Undo has just brought back is there after a reload", async ({ page }) => {
  await open(page, irises);
  await load(page, onFile("first.csv", AWKWARD_TABLE));
  await expect.poll(() => storedFileCount(page)).toBe(1);
  await load(page, { ...irises, seed: 3 });
  await expect.poll(() => storedFileCount(page)).toBe(0);
  await button(page, "Undo").evaluate((undo: HTMLElement) => {
    undo.click();
    location.reload();
  });
  await page.waitForEvent("load");
  await expect(page.getByText(/% correct/).first()).toBeAttached();
  expect(await shown(page)).toMatchObject({ data: { path: "first.csv" } });
});
