// Prints an experiment's test accuracy in the lab at an address: node train-in-page.ts URL JSON
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";

const [address = "", experiment = ""] = process.argv.slice(2);
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(address);
  const accuracy = await page.evaluate(async (json) => {
    await window.posterior.ready;
    return (await window.posterior.run(json)).models[0].test.accuracy;
  }, experiment);
  console.log(String(accuracy));
} finally {
  await browser.close();
}
