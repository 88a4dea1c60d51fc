// One browser for all the tests of an engine, on a display of its own: without one it has no WebGL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "../lab.ts";
import type { Driver } from "./driver.ts";
import { Visitor } from "./visitor.ts";

type Launch = (env: NodeJS.ProcessEnv, downloads: string) => Promise<Driver>;

interface Desk {
  /** For programs that are to run on the browser's display. */
  env: NodeJS.ProcessEnv;
  visitor: Visitor;
}

export const testIn = (launch: Launch) =>
  base.extend<{ visitor: Visitor }, { desk: Desk }>({
    desk: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
      async ({}, use) => {
        const home = mkdtempSync(join(tmpdir(), "posterior-browser-"));
        const xvfb = spawn("Xvfb", "-displayfd 1 -screen 0 1440x900x24 -nolisten tcp".split(" "));
        try {
          const [display] = await once(createInterface(xvfb.stdout), "line");
          // WebKit puts downloads in the home folder.
          const env = { ...process.env, DISPLAY: `:${display}`, HOME: home, XDG_CONFIG_HOME: home };
          await using browser = await launch(env, home);
          await use({ env, visitor: new Visitor(browser, home) });
        } finally {
          xvfb.kill();
          rmSync(home, { recursive: true, force: true, maxRetries: 5 });
        }
      },
      { scope: "worker", timeout: 120_000 },
    ],
    visitor: async ({ desk: { visitor } }, use, info) => {
      await use(visitor);
      if (info.status !== "passed")
        writeFileSync(info.outputPath("screen.png"), await visitor.browser.screenshot());
      await visitor.words();
      expect(visitor.browser.errors.splice(0)).toEqual([]);
    },
  });
