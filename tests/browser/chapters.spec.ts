// The course, as a reader meets it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import type { Published } from "../../web/tools/static-course.ts";
import { boxOf, button, expect, open, shown, test, typeInto } from "./lab.ts";

const CHAPTERS: { id: string; title: string }[] = JSON.parse(
  readFileSync("src/lessons/contents.json", "utf8"),
);

const published = (id: string): Published =>
  JSON.parse(readFileSync(`build/wasm/chapters/${id}.json`, "utf8")).chapter;
const blocksOf = (id: string) =>
  [...readFileSync(`src/lessons/${id}.md`, "utf8").matchAll(/^```step\n(.*?)^```/gms)].map(
    ([, block]) => JSON.parse(block),
  );
const sectionOf = (page: Page, id: string) => page.locator(`[data-section="section/${id}"]`);
const noViolations = async (page: Page) =>
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

async function scrollTo(section: Locator) {
  await section.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 90));
  await expect(section).toHaveClass(/current/);
}

async function valueAt(page: Page, path: string): Promise<unknown> {
  return path.split("/").reduce((part, key) => part?.[key], await shown(page));
}

/** Through the control that the stage has for it. */
async function setOnStage(page: Page, path: string, value: unknown) {
  const stage = page.locator("#stage");
  const key = path.split("/").at(-1);
  const control = stage.locator(`[data-node$="/${key}"], [data-node$="/${key}/value"]`).last();
  if (path === "view/pause_at") {
    for (let step = 1; step <= Number(value); step++) {
      await stage.getByRole("button", { name: "Step" }).click();
      await expect.poll(() => valueAt(page, path)).toBe(step);
    }
  } else if (path === "view/weights") {
    const now = (await valueAt(page, path)) as number[];
    for (const [face, weight] of (value as number[]).entries()) {
      if (weight !== now[face])
        await typeInto(page, `Weight of face ${face + 1}, typed`, `${weight}`);
    }
  } else if (path === "data/points") {
    // The task asks for more points of the first class, high up.
    await button(page, "Paint").click();
    await expect(button(page, "Paint")).toHaveAttribute("aria-pressed", "true");
    const map = stage.getByRole("application").first();
    const { width, height } = await boxOf(map);
    for (const across of [0.3, 0.35, 0.4, 0.45])
      await map.click({ position: { x: across * width, y: 0.1 * height }, delay: 100 });
    return;
  } else if (await control.evaluate((element) => element.matches("select"))) {
    const count = await control.locator("option").count();
    for (let index = 0; index < count && (await valueAt(page, path)) !== value; index++) {
      await control.selectOption({ index });
      await expect(control).toHaveJSProperty("selectedIndex", index);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    }
  } else if (typeof value === "boolean") {
    await control.click();
  } else {
    await control.click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(`${value}\n`);
  }
  await expect.poll(() => valueAt(page, path)).toEqual(value);
}

for (const { id, title } of CHAPTERS) {
  test(`the chapter ${id} is read and completed through its controls`, async ({ page }) => {
    test.slow();
    await page.goto(`/#chapter=${id}`);
    await page.evaluate(() => window.posterior.ready);
    const blocks = blocksOf(id);
    for (const step of published(id).steps) {
      const section = sectionOf(page, step.id);
      await scrollTo(section);
      await expect(page).toHaveURL(new RegExp(`#chapter=${id}/${step.id}$`));
      await expect(page.locator("#stage")).toContainText(step.figures[0].title);
      if (!step.task) continue;

      const { task } = blocks.find((block) => block.id === step.id);
      const box = section.locator(".task");
      if (task.kind === "text") {
        await box.getByRole("textbox").fill("Because.");
        await box.getByRole("button", { name: "Show the explanation" }).click();
        await expect(box.locator("[data-node$='/explanation']")).toBeVisible();
        continue;
      }
      for (const [path, value] of Object.entries(task.solution ?? {}))
        await setOnStage(page, path, value);
      if (task.kind === "number") await box.getByRole("textbox").fill(String(step.task.number));
      for (const [index, choice] of step.task.choices.entries()) {
        if (step.task.answer.split("\n\n").includes(choice))
          await box.locator("label").nth(index).click();
      }
      await box.getByRole("button", { name: /^(Check|Find out)$/ }).click();
      await expect(box.getByRole("alert"), step.id).toHaveText("Right.");
    }
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    await expect(page.locator(".bad-tex")).toHaveCount(0);
    await button(page, "Hand in your answers").click();
    await expect(page.getByText("Every task has an answer.")).toBeVisible();
  });
}

test("a newcomer finds the course, and reading leaves the rooms as they were", async ({ page }) => {
  await page.goto("/");
  await button(page, "Likelihood").click();
  await typeInto(page, "Tails t, typed", "8");
  await expect.poll(() => shown(page)).toMatchObject({ view: { tails: 8 } });
  const work = await shown(page);
  await button(page, "Read about this in the course").click();
  await expect(page).toHaveURL(/#chapter=likelihood\//);
  await expect(page.locator(".current h2")).toBeInViewport();
  await page.reload();
  await expect(page.locator(".current h2")).toBeInViewport();
  await button(page, "Go to the lab").click();
  await expect.poll(() => shown(page)).toEqual(work);
  await expect(page).toHaveURL("/");

  await page.goBack();
  await button(page, "Open in the lab").click();
  await button(page, "Undo").click();
  await expect.poll(() => shown(page)).toEqual(work);
  await button(page, "Back to the chapter").click();
  await button(page, "Contents").click();
  await expect(page).toHaveURL(/#course$/);
  await noViolations(page);
  await button(page, `1. ${CHAPTERS[0].title}`).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
});

test("the text is on screen before the module has loaded, and stays where it is read", async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/posterior-web.bin", (route) => held.then(() => route.continue()));
  await page.goto("/#chapter=logistic/sigmoid");
  const { title } = published("logistic").steps.find(({ id }) => id === "sigmoid") ?? {};
  await expect(page.getByRole("heading", { name: title })).toBeInViewport();
  await expect(page.locator("#article .formula math").first()).toBeVisible();
  release();
  await expect(sectionOf(page, "sigmoid")).toHaveClass(/current/);
  await expect(page.getByRole("heading", { name: title })).toBeInViewport();
});

test("a live number follows its slider, and a term shows its definition", async ({ page }) => {
  await page.goto("/#chapter=likelihood/coin");
  const live = sectionOf(page, "coin").locator(".live");
  await expect(live.first()).toBeAttached();
  const before = await live.allTextContents();
  await page.locator("#stage").getByRole("slider").first().press("ArrowRight");
  await expect.poll(() => live.allTextContents()).not.toEqual(before);
  const term = page.locator("#article .term").first();
  await term.hover();
  await expect(term.locator(".definition")).toBeVisible();
  await noViolations(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test("a chapter has its text and its figure on screen together", async ({ page }) => {
    await page.goto("/#chapter=logistic/sigmoid");
    const figure = page.locator("#stage").getByRole("application").first();
    await expect(figure).toBeInViewport({ ratio: 1 });
    const heading = await boxOf(sectionOf(page, "sigmoid").getByRole("heading", { level: 2 }));
    expect(heading.y + heading.height + 200).toBeLessThan((await boxOf(figure)).y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await noViolations(page);
    await button(page, "Hide figure").tap();
    await expect(figure).toBeHidden();
  });
});

test("the first visit fetches no chapter, and the single file has them all inside", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, { version: 2, view: { room: "probability" } });
  await page.goto(`${pathToFileURL("dist/posterior-lab.html")}#chapter=${CHAPTERS.at(-1)?.id}`);
  await expect(page.locator(".current h2")).toBeVisible();
  expect(fetched.filter((url) => /\/(chapter-|course\/)/.test(url))).toEqual([]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each chapter is a page with its formulas and figures", async ({ page }) => {
    await page.goto("/course/index.html");
    await page.getByRole("link", { name: CHAPTERS[0].title }).click();
    for (const { id, title } of CHAPTERS) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      expect(await page.locator("figure svg").count()).toBeGreaterThanOrEqual(4);
      expect(await page.locator("math").count()).toBeGreaterThan(4);
      await expect(page.locator(".bad-tex")).toHaveCount(0);
      await expect(page.locator("article")).not.toContainText(/@[a-z]|undefined(?! feature)/);
      await expect(page.getByRole("link", { name: "Live chapter" })).toHaveAttribute(
        "href",
        `../index.html#chapter=${id}`,
      );
      if (id !== CHAPTERS.at(-1)?.id) await page.locator("a[rel=next]").click();
    }
  });
});

test("turning a phone keeps the reader's place", async ({ page }) => {
  const upright = { width: 390, height: 664 };
  await page.setViewportSize(upright);
  await page.goto("/#chapter=probability/prior");
  const section = sectionOf(page, "prior");
  await expect(section).toHaveClass("current");
  const before = (await boxOf(section)).y;
  await page.setViewportSize({ width: 664, height: 390 });
  await expect(section).toBeInViewport();
  await page.setViewportSize(upright);
  await expect.poll(async () => Math.abs((await boxOf(section)).y - before)).toBeLessThan(10);
  await expect(section).toHaveClass("current");
});
