// Assembles build/npm/, which the npm package holds along with dist/.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleElement } from "./bundle-element.ts";

const OUT = "build/npm";

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
copyFileSync("build/wasm/posterior.js", `${OUT}/posterior.cjs`);
copyFileSync("build/wasm/posterior.wasm", `${OUT}/posterior.wasm`);
writeFileSync(`${OUT}/element.js`, await bundleElement("esm"));
await build({
  entryPoints: ["web/tools/npm-command.ts"],
  outfile: `${OUT}/command.js`,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  banner: { js: "#!/usr/bin/env node" },
});
execFileSync("node_modules/.bin/tsc", ["-p", "web/embed/tsconfig.json", "--outDir", OUT], {
  stdio: "inherit",
});
