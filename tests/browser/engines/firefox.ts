// Firefox, through Puppeteer.
import puppeteer from "puppeteer-core";
import { type Driver, WINDOW } from "./driver.ts";

export async function firefox(env: NodeJS.ProcessEnv, downloads: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    headless: false,
    env: { ...env, MOZ_ENABLE_WAYLAND: "0" },
    extraPrefsFirefox: {
      "webgl.force-enabled": true,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
    defaultViewport: WINDOW,
    timeout: 90_000,
  });
  const [page] = await browser.pages();
  const { mouse, keyboard } = page;
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  let frame = page.mainFrame();
  return {
    errors,
    async goto(address) {
      frame = page.mainFrame();
      await page.goto(address);
    },
    async reload() {
      frame = page.mainFrame();
      await page.reload();
    },
    async enterFrame() {
      [frame] = page.mainFrame().childFrames();
    },
    evaluate: (script, ...args) =>
      frame.evaluate(`(${script})(...${JSON.stringify(args)})`) as Promise<never>,
    async drag(first, ...rest) {
      await mouse.move(first.x, first.y);
      await mouse.down();
      for (const { x, y } of rest) await mouse.move(x, y);
      await mouse.up();
    },
    press: (key) => keyboard.press(key),
    type: (text) => keyboard.type(text),
    async paste() {
      await keyboard.down("Control");
      await keyboard.press("v");
      await keyboard.up("Control");
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
