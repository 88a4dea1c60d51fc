// What the tests share: the served site, the lab's controls, its command lines and its pixels.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { type GreyImages, INK_FROM, PIXELS, SIDE } from "../../web/tools/mnist.ts";
import { serve } from "../../web/tools/server.ts";

export { expect };

export const test = base.extend<object, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const { server, address } = await serve("dist", 0);
      await use(address);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** The opening experiment, with a training short enough to wait for in every test. */
export function quick(view: object = {}, softmax: object = {}) {
  return {
    version: 2,
    data: { source: "mnist" },
    models: [
      { kind: "bernoulli_nb" },
      { kind: "softmax", optimizer: "sgd", l2: 0.001, epochs: 2, ...softmax },
    ],
    view: { room: "digits", ...view },
  };
}

export const fragment = (experiment: object) =>
  `#v1=${deflateRawSync(JSON.stringify(experiment)).toString("base64url")}`;

/** Opens an experiment by its link, and waits until its training has ended or paused. */
export async function open(page: Page, experiment: object = quick(), address = "/") {
  await page.goto(address + fragment(experiment));
  await page.evaluate(() => window.posterior.ready);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
}

export const shown = (page: Page) => page.evaluate(() => window.posterior.experiment());
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const text = (page: Page, words: string) => page.getByText(words, { exact: true });
export const figure = (page: Page, name: string) => page.getByRole("application", { name });
export const tabList = (page: Page) => page.getByRole("combobox", { name: "Tab", exact: true });

/** On a small screen, the rooms, Course, Documents, Save and Share are in a menu. */
export async function chooseInMenu(page: Page, name: string) {
  await button(page, "Menu").press("Enter");
  await button(page, name).press("Enter");
  await expect(button(page, name)).toHaveCount(0);
}

/** On a small screen, the tabs are in a list. This waits until the lab has turned to the tab. */
export async function chooseTab(page: Page, name: string) {
  await tabList(page).selectOption(name);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  await expect(tabList(page)).toHaveValue(name);
}

export const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`;

/** How many of the user's files the browser keeps for the next visit. */
export const storedFileCount = (page: Page) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.databases().then(([found]) => {
      if (!found) return resolve(0);
      indexedDB.open(found.name).onsuccess = ({ target }) => {
        target.result.transaction("files").objectStore("files").count().onsuccess = (event) => resolve(event.target.result);
      };
    });
  })`);

export async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on screen`);
  return box;
}

/** Moves the mouse to a place given in shares of the element's width and height. */
export async function pointAt(element: Locator, across: number, down: number) {
  const { x, y, width, height } = await boxOf(element);
  await element.page().mouse.move(x + across * width, y + down * height);
}

export async function typeInto(page: Page, name: string, value: string) {
  await page.getByRole("textbox", { name }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(`${value}\n`);
}

export const COMMANDS = {
  native: [resolve("build/native/posterior")],
  wasm: [process.execPath, resolve("build/wasm/posterior.js")],
};

/** Standard input gets the experiment, or the text of a data file. */
export function commandLine(args: string[], experiment: object | string, target = COMMANDS.wasm) {
  const [program, ...first] = target;
  const input = typeof experiment === "string" ? experiment : JSON.stringify(experiment);
  return execFileSync(program, [...first, ...args], { input, encoding: "utf8" });
}

export const reportOf = (experiment: object, target = COMMANDS.wasm) =>
  JSON.parse(commandLine(["run", "-"], experiment, target));

/** Four bytes a pixel, in the order RGBA. */
export type Picture = { width: number; height: number; data: Buffer };
export type Colour = number[];

export async function picture(target: Page | Locator): Promise<Picture> {
  if (!("page" in target)) return PNG.sync.read(await target.screenshot());
  return PNG.sync.read(await target.page().screenshot({ clip: await boxOf(target) }));
}

export const rgb = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];
/** The colour that shaders/field.frag gives a sure answer in the light theme. */
export const sure = (hex: number): Colour => rgb(hex).map((part) => 0.75 * 255 + 0.25 * part);
export const FIRST_REGION = sure(0x0072b2);
export const SECOND_REGION = sure(0xe69f00);

const isColour = ({ width, data }: Picture, x: number, y: number, colour: Colour) =>
  colour.every((part, i) => Math.abs(data[4 * (y * width + x) + i] - part) <= 5);
export const isDark = ({ width, data }: Picture, x: number, y: number) =>
  data[4 * (y * width + x) + 1] < 140;

/** The share of the picture, or of a part of it, that has this colour. */
export function shareOf(image: Picture, colour: Colour, part = [0, 0, image.width, image.height]) {
  const [left, top, right, bottom] = part;
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) count += Number(isColour(image, x, y, colour));
  }
  return count / ((right - left) * (bottom - top));
}

/** The top left corner of where an MNIST image is drawn `side` pixels wide, if it is. */
export function findDigit(image: Picture, set: GreyImages, index: number, side: number) {
  const samples: [number, number, boolean][] = [];
  const centre = (cell: number) => Math.floor(((cell + 0.5) * side) / SIDE);
  // A frame covers the rim, and a badge the top left corner.
  for (let row = 2; row < SIDE - 2; row++) {
    for (let column = row < 9 ? 9 : 2; column < SIDE - 2; column++) {
      const ink = set.pixels[index * PIXELS + row * SIDE + column] >= INK_FROM;
      samples[ink ? "unshift" : "push"]([centre(column), centre(row), ink]);
    }
  }
  for (let y = 0; y <= image.height - side; y++) {
    for (let x = 0; x <= image.width - side; x++) {
      if (samples.every(([dx, dy, ink]) => isDark(image, x + dx, y + dy) === ink)) return { x, y };
    }
  }
  return undefined;
}
