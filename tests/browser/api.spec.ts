import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  COMMANDS,
  expect,
  figure,
  fragment,
  open,
  picture,
  quick,
  reportOf,
  shown,
  test,
  text,
} from "./lab.ts";

const SMALL = { ...quick(), data: { source: "mnist", train: 2000, test: 1000 } };

const run = (page: Page, experiment: object) =>
  page.evaluate((json) => window.posterior.run(json), JSON.stringify(experiment));
const load = (page: Page, experiment: object) =>
  page.evaluate((object) => window.posterior.load({ ...object }), experiment);

/** Every value of a report by its path, less the timings. */
function leaves(value: unknown, path = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) =>
    key === "seconds" ? [] : leaves(item, `${path}/${key}`),
  );
}

/** The first few places where two reports differ by more than the tolerance. */
function differences(one: unknown, other: unknown, tolerance: number) {
  const [a, b] = [new Map(leaves(one)), new Map(leaves(other))];
  const agree = (x: unknown, y: unknown) =>
    typeof x === "number" && typeof y === "number"
      ? Math.abs(x - y) <= tolerance * Math.max(1, Math.abs(x))
      : x === y;
  return [...new Set([...a.keys(), ...b.keys()])]
    .filter((path) => !agree(a.get(path), b.get(path)))
    .slice(0, 5)
    .map((path) => [path, a.get(path), b.get(path)]);
}

test("run gives the command lines' report, and leaves the screen alone", async ({ page }) => {
  await open(page);
  const [experiment, screen] = [await shown(page), await picture(page)];
  const report = await run(page, SMALL);
  expect(report).toMatchObject({ data: { train: 2000, test: 1000 } });
  expect(differences(report, reportOf(SMALL, COMMANDS.wasm), 0)).toEqual([]);
  expect(differences(report, reportOf(SMALL, COMMANDS.native), 1e-5)).toEqual([]);
  expect(await shown(page)).toEqual(experiment);
  expect((await picture(page)).data.equals(screen.data)).toBe(true);
});

test("run needs no frames, and fetches the images that it lacks", async ({ page }) => {
  await page.addInitScript(() => {
    window.requestAnimationFrame = () => 1;
  });
  await page.goto("/");
  const report = await run(page, {
    version: 2,
    data: { source: "mnist", train: 60_000 },
    models: [{ kind: "bernoulli_nb" }],
  });
  expect(report).toMatchObject({ models: [{ test: { accuracy: 0.8427 } }] });
});

test("load shows an experiment, and its link opens the same again", async ({ page }) => {
  await open(page);
  const wanted = { ...SMALL, seed: 7, view: { room: "digits", tab: "distance", pair: [3, 5] } };
  await load(page, wanted);
  await expect(figure(page, "3 or 5, edge-on")).toBeVisible();
  // A link that is made during training pauses there.
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const experiment = await shown(page);
  expect(experiment).toMatchObject(wanted);

  const link = await page.evaluate(() => window.posterior.link());
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toContainText("The link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(figure(page, "3 or 5, edge-on")).toBeVisible();
  expect(await shown(page)).toEqual(experiment);
});

test("a wrong experiment is rejected by its key, and changes nothing", async ({ page }) => {
  await open(page);
  const before = await shown(page);
  const wrong: [object, RegExp][] = [
    [{ models: [{ kind: "bernoulli_nb", alfa: 1 }] }, /models\[0\].*"alfa"/],
    [{ models: [{ kind: "bernoulli_nb", alpha: -1 }] }, /models\[0\]\.alpha/],
    [{ data: { source: "mnist", train: 70_000 } }, /data\.train/],
    [{ view: { room: "digits", tab: "nowhere" } }, /view\.tab/],
    // This one is found out only once the data is there.
    [{ models: [{ kind: "bayes_logistic" }] }, /models\[0\].*two classes/],
  ];
  for (const [change, message] of wrong) {
    await expect(run(page, { ...SMALL, ...change })).rejects.toThrow(message);
    await expect(load(page, { ...SMALL, ...change })).rejects.toThrow(message);
    expect(await shown(page)).toEqual(before);
  }
  await expect(text(page, "83.7% correct")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link that cannot be opened says why, and the lab still works", async ({ page }) => {
  const links: [string, RegExp][] = [
    [fragment(quick()).slice(0, -20), /damaged/],
    [fragment(quick()).replace("#v1", "#v99"), /newer version/],
    [fragment({ ...quick(), colour: "red" }), /unknown key "colour"/],
  ];
  for (const [hash, message] of links) {
    await page.goto(`/${hash}`);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(text(page, "83.7% correct")).toBeVisible();
  }
  await button(page, "OK").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("links of version 1 open with every setting that they hold", async ({ page }) => {
  const links = readFileSync("tests/fixtures/version-1/links.txt", "utf8").trim().split("\n");
  expect(links).toHaveLength(5);
  for (const link of links) {
    const held = inflateRawSync(Buffer.from(link.slice("#v1=".length), "base64url"));
    await page.goto(`/${link}`);
    await page.evaluate(() => window.posterior.ready);
    await expect
      .poll(() => shown(page))
      .toMatchObject({ ...JSON.parse(held.toString()), version: 2 });
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.getByRole("application").first()).toBeAttached();
  }
});
