import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-tests",
  workers: 2,
  retries: 0,
  reporter: "list",
  // Generous, as these only bound a failure: WebGL runs in software, perhaps on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        // Compositing the whole page through software WebGL would only be slower.
        "--disable-gpu-compositing",
      ],
    },
  },
});
