import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { AWKWARD_CLASSES, AWKWARD_COLUMNS, AWKWARD_TABLE } from "./awkward.ts";
import {
  button,
  COMMANDS,
  chooseInMenu,
  commandLine,
  expect,
  fragment,
  open,
  type Picture,
  quick,
  reportOf,
  shown,
  test,
  text,
} from "./lab.ts";
import { mnistFiles } from "./own-files.ts";

const QDA = "Own covariances (QDA)";
const awkward = {
  version: 1,
  data: { source: "table", text: AWKWARD_TABLE },
  models: [{ kind: "qda" }],
};

/** By keyboard. */
async function download(page: Page, name: string) {
  const arriving = page.waitForEvent("download");
  await button(page, name).press("Enter");
  const file = await arriving;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function choose(page: Page, opener: string, name: string, content: Buffer | string) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, opener).click();
  await (await choosing).setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

async function expectNoViolations(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)])).toEqual([]);
}

function shareThatDiffers(a: Picture, b: Picture) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  return a.data.filter((value, i) => Math.abs(value - b.data[i]) > 12).length / a.data.length;
}

test("a card saves what the command lines make, and a user's names stay text", async ({ page }) => {
  await open(page, awkward);
  await button(page, `Save ${QDA}`).press("Enter");
  const svg = await download(page, `${QDA} as SVG`);
  expect(svg.name).toBe("own-covariances-qda.svg");
  await expect(page.getByRole("alert").first()).toHaveText(`Sent ${svg.name} to your downloads.`);
  const experiment = await shown(page);
  expect(svg.bytes.toString()).toBe(
    commandLine(["figure", "-", "map", "--format=svg"], experiment),
  );
  const parsed = await page.evaluate((source) => {
    const elements = [
      ...new DOMParser().parseFromString(source, "image/svg+xml").querySelectorAll("*"),
    ];
    return {
      tags: [...new Set(elements.map((e) => e.tagName))].sort(),
      texts: elements.map((e) => e.textContent),
    };
  }, svg.bytes.toString());
  expect(parsed.tags).toEqual(["clipPath", "desc", "path", "rect", "svg", "text", "title"]);
  expect(parsed.texts).toEqual(expect.arrayContaining([...AWKWARD_CLASSES, ...AWKWARD_COLUMNS]));
  await expect(page.locator("#stage :is(img, script)")).toHaveCount(0);

  const csv = (await download(page, `${QDA} as CSV`)).bytes.toString();
  expect(csv).toBe(`\uFEFF${commandLine(["figure", "-", "map"], experiment)}`);
  expect(csv).toContain("\n'=1+1,");

  // The browser paints the page's picture, and the lab's own rasterizer the command lines'.
  const png = PNG.sync.read((await download(page, `${QDA} as PNG`)).bytes);
  for (const target of Object.values(COMMANDS)) {
    const path = test.info().outputPath("map.png");
    commandLine(["figure", "-", "map", "-o", path], experiment, target);
    expect(shareThatDiffers(png, PNG.sync.read(readFileSync(path)))).toBeLessThan(0.03);
  }
  await expectNoViolations(page);
});

test("on a phone, own data goes into an experiment file, which another browser opens", async ({
  page,
  browser,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, { ...awkward, data: { source: "iris" } });
  await button(page, "Data and model settings").click();
  await choose(page, "Open your own data…", "mine.csv", AWKWARD_TABLE);
  await button(page, "Use this data").click();
  await expect.poll(() => shown(page)).toMatchObject({ data: { path: "mine.csv" } });
  await chooseInMenu(page, "Save");
  await expect(button(page, "Reset room")).toBeInViewport({ ratio: 1 });
  const file = await download(page, "Save: Experiment");
  await expectNoViolations(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(reportOf(JSON.parse(file.bytes.toString())).data.classes).toEqual(AWKWARD_CLASSES);

  const other = await browser.newPage();
  await open(other, quick(), site);
  await choose(other, "Open your own data…", file.name, file.bytes);
  await expect.poll(() => shown(other)).toEqual(await shown(page));
  await expect(other.getByText(/% correct$/).first()).toBeAttached();
  await other.close();
});

test("a model file classifies new rows alike in the page and on both command lines", async ({
  page,
}) => {
  await open(page, awkward);
  await button(page, "Save").click();
  const model = await download(page, "Save: Model file");
  const predictions = (await download(page, "Save: Predictions")).bytes.toString();
  await choose(page, "Open your own data…", model.name, model.bytes);
  await expect(text(page, "The model in own-covariances-qda-model.json")).toBeAttached();
  await choose(page, "Rows to predict…", "rows.csv", AWKWARD_TABLE);
  await expect(page.getByText(/^60 rows, .* correct$/)).toBeAttached();
  await expect(page.getByRole("columnheader", { name: `p(${AWKWARD_CLASSES[1]})` })).toBeAttached();
  await expectNoViolations(page);
  await button(page, "Save Predictions").click();
  const answers = (await download(page, "Predictions as CSV")).bytes.toString();

  const lastColumn = (csv: string) =>
    csv
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => Number(line.split(",").at(-1)).toFixed(10));
  expect(lastColumn(answers).sort()).toEqual(lastColumn(predictions).sort());
  const path = test.info().outputPath(model.name);
  writeFileSync(path, model.bytes);
  for (const [program, ...first] of Object.values(COMMANDS)) {
    const printed = execFileSync(program, [...first, "predict", path, "-"], {
      input: AWKWARD_TABLE,
      encoding: "utf8",
      stdio: "pipe",
    });
    expect(lastColumn(printed)).toEqual(lastColumn(answers));
  }
});

test("in a sandboxed frame, which keeps and downloads nothing, a file can be copied", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  const frame = `<iframe sandbox="allow-scripts" width="1300" height="760" src="posterior-lab.html${fragment(awkward)}"></iframe>`;
  await page.route("**/course.html", (route) =>
    route.fulfill({ contentType: "text/html", body: frame }),
  );
  await page.goto(`${site}course.html`);
  const lab = page.frameLocator("iframe");
  await expect(lab.getByText(/% correct$/).first()).toBeAttached();
  await lab.getByRole("button", { name: "Save", exact: true }).click();
  await expect(lab.getByText("This browser keeps nothing for the lab here")).toBeAttached();
  await lab.getByRole("button", { name: "Save: Parameters" }).click();
  await lab.getByRole("button", { name: "Copy it instead" }).click();
  await expect(lab.getByRole("alert").first()).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    commandLine(["export", "-", "parameters"], awkward),
  );
});

test("a long file is too much for a link, and comes back whole from its experiment", async ({
  page,
}) => {
  const csv = mnistFiles("train", 3000).csv();
  await open(page);
  await choose(page, "Open your own data…", "digits.csv", csv);
  await expect(button(page, "Use this data")).toHaveAttribute("aria-disabled", "false");
  await button(page, "Use this data").press("Enter");
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("its data is too large for a link")).toBeAttached();
  await button(page, "Share").click();

  await button(page, "Save").press("Enter");
  const { name, bytes } = await download(page, "Save: Experiment");
  const { files, ...saved } = JSON.parse(bytes.toString());
  expect(Buffer.from(files["digits.csv"].base64, "base64").equals(csv)).toBe(true);
  await page.goto("about:blank");
  await open(page, awkward);
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: bytes });
  await expect.poll(() => shown(page)).toEqual(saved);
  await expect(page.getByText("% correct").first()).toBeAttached();
});
