// The npm package's `posterior`: the wasm command line, and `serve` for the site that comes with it.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveOnPort } from "./server.ts";

const BAD_INPUT = 2;
const SERVE_HELP = `posterior serve [PORT] [--no-open]
  Serves the lab on this computer alone, and opens it in the browser. PORT is 8000 by default.`;

function openInBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = process.env.BROWSER || (openers[process.platform] ?? "xdg-open");
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => console.error(`${opener} could not be started. Open the address yourself.`))
    .unref();
}

async function serve(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { "no-open": { type: "boolean" }, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) return console.log(SERVE_HELP);
  if (positionals.length > 1) throw new Error(`serve takes one port at most.\n${SERVE_HELP}`);
  const site = fileURLToPath(new URL("../../dist", import.meta.url));
  const address = await serveOnPort(site, positionals[0]);
  console.log(`Posterior Lab is at ${address}`);
  if (!values["no-open"]) openInBrowser(address);
}

const [command, ...rest] = process.argv.slice(2);
if (command === "serve") {
  await serve(rest).catch((error: Error) => {
    console.error(`posterior: ${error.message}`);
    process.exitCode = BAD_INPUT;
  });
} else {
  if ([undefined, "-h", "--help"].includes(command)) console.log(`${SERVE_HELP}\n`);
  createRequire(import.meta.url)("./posterior.cjs");
}
