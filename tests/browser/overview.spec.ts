import { readMnist } from "../../web/tools/mnist.ts";
import {
  boxOf,
  button,
  commandLine,
  expect,
  FIRST_REGION,
  figure,
  findDigit,
  isDark,
  open,
  type Picture,
  percent,
  picture,
  pointAt,
  quick,
  reportOf,
  rgb,
  SECOND_REGION,
  shareOf,
  shown,
  sure,
  test,
  text,
} from "./lab.ts";

/** The column and the row with the most dark pixels, and how much of each is dark. */
function darkestLines(image: Picture) {
  const columns = new Array<number>(image.width).fill(0);
  const rows = new Array<number>(image.height).fill(0);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (!isDark(image, x, y)) continue;
      columns[x] += 1 / image.height;
      rows[y] += 1 / image.width;
    }
  }
  const [upright, level] = [Math.max(...columns), Math.max(...rows)];
  return { x: columns.indexOf(upright), y: rows.indexOf(level), upright, level };
}

test("the first screen has naive Bayes, softmax in training and both boundaries", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const epochs = new Set<string>();
    Object.assign(window, { epochs });
    new MutationObserver(() => {
      const epoch = /Epoch ([\d.]+) of 30/.exec(document.body?.textContent ?? "");
      if (epoch) epochs.add(epoch[1]);
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto("/");
  await expect(text(page, "83.7% correct")).toBeVisible();
  await expect(text(page, "Epoch 30 of 30")).toBeVisible({ timeout: 90_000 });
  expect(await page.evaluate("epochs.size")).toBeGreaterThan(3);
  const { accuracy } = reportOf(await shown(page)).models[1].test;
  expect(accuracy).toBeGreaterThan(0.895);
  await expect(text(page, `${percent(accuracy)} correct`)).toBeVisible();

  const plot = figure(page, "4 or 9?");
  await expect(plot).toBeInViewport({ ratio: 1 });
  const image = await picture(plot);
  const { x, y, upright, level } = darkestLines(image);
  expect(upright).toBeGreaterThan(0.65);
  expect(level).toBeGreaterThan(0.7);
  const grey = sure(0xb4bdcc);
  const quadrants = [
    { part: [0, 0, x, y], colour: grey },
    { part: [x, 0, image.width, y], colour: SECOND_REGION },
    { part: [0, y, x, image.height], colour: FIRST_REGION },
    { part: [x, y, image.width, image.height], colour: grey },
  ];
  for (const { part, colour } of quadrants) {
    for (const other of [grey, FIRST_REGION, SECOND_REGION]) {
      const share = shareOf(image, other, part);
      if (other === colour) expect(share, `own colour in ${part}`).toBeGreaterThan(0.1);
      else expect(share, `another colour in ${part}`).toBeLessThan(0.02);
    }
  }
  const loss = await picture(figure(page, "Loss while training"));
  for (const curve of [0x0072b2, 0xe69f00])
    expect(shareOf(loss, rgb(curve))).toBeGreaterThan(0.001);
});

test("the count of disagreements follows from the log-odds, for any pair", async ({ page }) => {
  await open(page);
  await page.getByRole("combobox", { name: "First digit" }).selectOption("7");
  await expect(figure(page, "7 or 9?")).toBeVisible();
  const rows = commandLine(["figure", "-", "pair"], await shown(page))
    .trim()
    .split("\n")
    .slice(1);
  const points = rows.map((row) => row.split(",").slice(1).map(Number));
  const disagreements = points.filter(([x, y]) => x > 0 !== y > 0).length;
  await expect(figure(page, "7 or 9?")).toHaveAccessibleDescription(
    new RegExp(`disagree on ${disagreements} of 2,037 test images`),
  );
});

test("hovering over a point shows its digit", async ({ page }) => {
  await open(page);
  const plot = figure(page, "4 or 9?");
  const before = await picture(page);
  await pointAt(plot, 0.6, 0.55);
  await expect.poll(async () => (await picture(page)).data.equals(before.data)).toBe(false);
  const hovered = await picture(page);

  // Enter has the same point read out, which tells the test which image it is.
  await plot.press("Enter");
  await expect(page.getByRole("status")).toHaveText(/^Test image [\d,]+, labelled [49]/);
  const reading = await page.getByRole("status").innerText();
  const index = Number(reading.split(" ")[2].replaceAll(",", ""));
  const images = readMnist("t10k");
  expect(reading).toContain(`labelled ${images.labels[index]};`);
  expect(findDigit(before, images, index, 84)).toBeUndefined();
  expect(findDigit(hovered, images, index, 84)).toBeDefined();
});

test("the Table switch puts the numbers in place of a figure, and back", async ({ page }) => {
  await open(page);
  const plot = figure(page, "Loss while training");
  const { width } = await boxOf(plot);
  await button(page, "Table of Loss while training").click();
  await expect(plot).toHaveCount(0);
  const table = page.getByRole("table", { name: "Loss while training" });
  const { log_loss } = reportOf(quick()).models[1].test;
  const last = table.getByRole("row").last();
  await expect(last).toContainText("test");
  expect(Number(await last.getByRole("cell").last().innerText())).toBeCloseTo(log_loss, 2);
  await button(page, "Table of Loss while training").click();
  await expect(table).toHaveCount(0);
  expect((await boxOf(plot)).width).toBe(width);
});
