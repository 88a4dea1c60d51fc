import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessible.ts";
import { button, expect, open, shown, test } from "./lab.ts";
import { readPdf } from "./pdf.ts";

const FIXTURE = "tests/fixtures/version-1/report.html";
const moons = {
  version: 2,
  seed: 7,
  data: { source: "moons", train: 60, test: 200 },
  models: [{ kind: "knn", k: 3 }, { kind: "lda" }],
  view: { room: "boundaries", tab: "evaluate" },
};

const blockNames = (page: Page) => page.locator(".block-name");

async function add(page: Page, figure: string) {
  await page.locator(`[data-node="figure/${figure}/report"]`).press("Enter");
  await expect(page.locator(`[data-node="report/open/figure/${figure}/report"]`)).toBeFocused();
}

async function openFile(page: Page, content: string) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  await (await choosing).setFiles({ name: "r.html", mimeType: "", buffer: Buffer.from(content) });
}

/** Fails unless the text has all of these, in this order. */
function expectInOrder(text: string, parts: string[]) {
  let rest = text;
  for (const part of parts.map((words) => words.replace(/\s/g, ""))) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

test("a student makes a report of three figures, prints it, saves it and opens it again", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, moons);
  const room = readPdf(await page.pdf({ path: test.info().outputPath("room.pdf") }));
  expectInOrder(room.pages.join(""), ["Nearest neighbours", "Data: Moons", "Seed: 7.", "ROC"]);

  await add(page, "measures/0");
  await add(page, "roc/0");
  await button(page, "Map").click();
  await expect(button(page, "Contours")).toBeVisible();
  await add(page, "map/0");
  await button(page, "Documents").click();
  await button(page, "My report").click();

  await page.getByLabel("Title").fill("Two <b>moons</b>");
  await page.getByLabel("Your name").fill("Zoë Student");
  for (const name of ["Figure 3", "Figure 2"]) await button(page, `Move up: ${name}`).click();
  await button(page, "Write below: Figure 1").click();
  await page.keyboard.insertText("## Results\n\nThe **vote** is $$p = \\frac{k_1}{k}$$ </script>");
  await button(page, "Remove: Figure 2").click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(blockNames(page)).toHaveText(["Figure 1", "Text 1", "Figure 2", "Figure 3"]);
  await expectAccessible(page);

  const pdf = readPdf(await page.pdf({ path: test.info().outputPath("report.pdf"), format: "A4" }));
  const printed = pdf.pages.join("");
  expect(pdf.pages).toHaveLength(2);
  expectInOrder(printed, [
    "Two <b>moons</b> Zoë Student",
    "true boundary",
    "Figure 1. Nearest neighbours",
    "Data: Moons; 60 examples for training and 200 for testing",
    "k = 3. Seed: 7.",
    "Results The vote is",
    "</script>",
    "Figure 2.",
    "Model: Shared covariance (LDA)",
    "Figure 3. ROC",
  ]);
  expect(printed).not.toMatch(/Moveup|Undo|Writebelow|Markdown|frac/);
  expect(pdf.links).toHaveLength(3);

  const arriving = page.waitForEvent("download");
  await button(page, "Save as one file").click();
  const saved = test.info().outputPath((await arriving).suggestedFilename());
  await (await arriving).saveAs(saved);
  await button(page, "New").click();
  await button(page, "Start a new report").click();
  await expect(blockNames(page)).toHaveCount(0);
  await openFile(page, readFileSync(saved, "utf8"));
  await expect(page.getByLabel("Title")).toHaveValue("Two <b>moons</b>");
  await expect(page.getByRole("textbox", { name: "Markdown and TeX" })).toHaveValue(
    /frac\{k_1\}.*<\/script>$/,
  );

  await page.goto(pathToFileURL(saved).href);
  await expect(page.getByRole("figure")).toHaveCount(3);
  await expect(page.locator("mfrac")).toBeVisible();
  await page.goto(pdf.links[0]);
  await page.evaluate(() => window.posterior.ready);
  expect(await shown(page)).toMatchObject({ ...moons, view: { tab: "map" } });
});

test("reports of version 1 open, the desktop's too, and a bad one loses nothing", async ({
  page,
}) => {
  const fixture = readFileSync(FIXTURE, "utf8");
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, { version: 2, view: { room: "probability" } });
  await page.locator("body > input[type=file]").setInputFiles(FIXTURE);
  await expect(blockNames(page)).toHaveText(["Figure 1", "Text 1", "Figure 2", "Figure 3"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const status = page.locator(".report").getByRole("status");
  const bad = {
    "needs a newer version": fixture.replace('"version":1', '"version":2'),
    "It is damaged": fixture.slice(0, -500),
    "It is not a report": "x,y\n1,2\n",
  };
  for (const [complaint, content] of Object.entries(bad)) {
    await openFile(page, content);
    await expect(status).toContainText(complaint);
  }

  const active = "\\u003cimage href='x' onerror='throw 1'/>\\u003ctext onclick='throw 1'/>";
  await openFile(page, fixture.replace("\\u003ctitle>", `${active}$&`));
  await button(page, "Add the file to its end").click();
  await expect(blockNames(page)).toHaveCount(8);
  await expect(page.locator("image, [onclick]")).toHaveCount(0);

  await openFile(page, readFileSync("tests/fixtures/version-1/desktop-report.html", "utf8"));
  await button(page, "Replace it").click();
  await expect(page.getByRole("link", { name: "Open it live in the lab" })).toHaveCount(2);
});

test("a figure that changes just after it was added can be added again", async ({ page }) => {
  await open(page, { ...moons, view: { room: "boundaries", tab: "map" } });
  await add(page, "map/0");
  await page.evaluate((changed) => window.posterior.load(changed), {
    ...moons,
    seed: 8,
    view: { room: "boundaries", tab: "map" },
  });
  // No input follows, so the lab itself must draw the frame in which "Added" runs out.
  await expect(button(page, "Add to my report: Nearest neighbours")).toBeAttached();
});
