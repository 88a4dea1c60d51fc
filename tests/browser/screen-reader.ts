// A virtual screen reader inside the page. It speaks what ARIA and HTML expose, as a real one would.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { virtual } from "@guidepup/virtual-screen-reader";
import type { Page } from "@playwright/test";

const SCRIPT = fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));

export async function startScreenReader(page: Page) {
  await page.route("**/screen-reader.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync(SCRIPT) }),
  );
  const reader = await page.evaluateHandle(async (address): Promise<typeof virtual> => {
    const { virtual } = await import(address);
    await virtual.start({ container: document.body });
    return virtual;
  }, "/screen-reader.js");

  return {
    /** All that has been spoken, live regions too. */
    heard: () => reader.evaluate((virtual) => virtual.spokenPhraseLog()),
    /** Presses what the reader's cursor is on. */
    act: () => reader.evaluate((virtual) => virtual.act()),
    /** Reads on, up to the first phrase that matches, and gives the phrases on the way. */
    readUntil: (last: RegExp) =>
      reader.evaluate(async (virtual, last) => {
        const phrases: string[] = [];
        while (!last.test(phrases.at(-1) ?? "")) {
          if (phrases.at(-1) === "end of document")
            throw new Error(`Nothing matches ${last} in:\n${phrases.join("\n")}`);
          await virtual.next();
          phrases.push(await virtual.lastSpokenPhrase());
        }
        return phrases;
      }, last),
  };
}
