// What a person does, in terms of a Driver: finding controls by name, clicking, reading and saving.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, type Picture } from "../lab.ts";
import type { Driver, Place } from "./driver.ts";

/** Runs in the page. Scrolls to the first control whose name begins so, and gives its box. */
function boxInPage(name: string) {
  const controls = "button, input, textarea, label, [role=application]";
  const control = [...document.querySelectorAll(controls)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      each.ariaDisabled !== "true" &&
      (each.ariaLabel ?? each.textContent).trim().startsWith(name),
  );
  if (!control) return null;
  const { top, bottom } = control.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x, y, width, height };
}

export class Visitor {
  readonly browser: Driver;
  private readonly downloads: string;

  constructor(browser: Driver, downloads: string) {
    this.browser = browser;
    this.downloads = downloads;
  }

  /** Loads the page afresh, even if only the address's fragment differs. */
  async open(address: string) {
    await this.browser.goto("about:blank");
    await this.browser.goto(address);
  }

  // biome-ignore lint/performance/useDomNodeTextContent: hidden words must not count
  readonly words = () => this.browser.evaluate(() => document.body.innerText);
  readonly experiment = () => this.browser.evaluate(() => window.posterior.experiment());
  readonly picture = async (): Promise<Picture> => PNG.sync.read(await this.browser.screenshot());
  readonly focused = () =>
    this.browser.evaluate(
      () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent,
    );

  sees(words: string) {
    return expect.poll(this.words, { intervals: [100] }).toContain(words);
  }

  /** Places on a control, given in shares of its width and height, once it stands still. */
  async placesOn(name: string, ...shares: number[][]): Promise<Place[]> {
    let box = await this.browser.evaluate(boxInPage, name);
    await expect(async () => {
      const before = box;
      await this.browser.evaluate(() => new Promise(requestAnimationFrame));
      box = await this.browser.evaluate(boxInPage, name);
      expect(box, name).toEqual(before ?? "a control");
    }).toPass({ intervals: [50], timeout: 30_000 });
    const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
    return shares.map(([across, down]) => ({
      x: Math.round(x + across * width),
      y: Math.round(y + down * height),
    }));
  }

  async click(name: string) {
    await this.browser.drag(...(await this.placesOn(name, [0.5, 0.5])));
  }

  /** No driver can drag from outside the browser, so the event is made in the page. */
  async drop(files: Record<string, string>) {
    await this.browser.evaluate(async (files) => {
      await window.posterior.ready;
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.body.dispatchEvent(event);
    }, files);
  }

  /** Presses a button, and reads the file that the browser then writes to disk. */
  async save(button: string, ending: string): Promise<Buffer> {
    await this.click(button);
    await this.sees(`${ending} to your downloads.`);
    const name = new RegExp(`Sent (\\S*${ending}) to`).exec(await this.words())?.[1] ?? "";
    const path = join(this.downloads, name);
    await expect(() => expect(readFileSync(path).length).toBeGreaterThan(0)).toPass({
      timeout: 30_000,
    });
    const content = readFileSync(path);
    rmSync(path);
    return content;
  }

  /** What the clipboard holds, found by pasting it into a box. */
  async pasted(): Promise<string> {
    await this.browser.evaluate(() => {
      const box = Object.assign(document.createElement("textarea"), { className: "essay" });
      document.body.appendChild(box).focus();
    });
    await this.browser.paste();
    const text = () =>
      this.browser.evaluate(() => (document.activeElement as HTMLInputElement).value);
    await expect.poll(text).not.toBe("");
    return text();
  }

  /** Waits until a store of IndexedDB holds something. */
  async stored(database: string, store: string) {
    const count = async (database: string, store: string) => {
      if (!(await indexedDB.databases()).some(({ name }) => name === database)) return 0;
      return new Promise((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const counting = opening.result.transaction(store).objectStore(store).count();
          counting.onsuccess = () => resolve(counting.result);
        };
      });
    };
    await expect.poll(() => this.browser.evaluate(count, database, store)).toBeGreaterThan(0);
  }
}
