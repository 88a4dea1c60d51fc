// Cuts the wasm module in two with Binaryen's wasm-split: the functions that a first visit runs, and
// the rest. web/module-parts.ts joins them again.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { profileFirstVisit } from "./first-visit.ts";

const FEATURES =
  "simd exception-handling bulk-memory mutable-globals sign-ext nontrapping-float-to-int multivalue";

/** Gives each part under the name of its file in the site. */
export async function splitModule(build: string): Promise<Record<string, Buffer>> {
  const binaryen = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim();
  const features = FEATURES.split(" ").map((feature) => `--enable-${feature}`);
  const split = (...options: string[]): Buffer =>
    execFileSync(`${binaryen}/bin/wasm-split`, [
      `${build}/posterior-web.wasm`,
      ...features,
      ...options,
    ]);

  const [counting, profile] = [`${build}/counting.wasm`, `${build}/first-visit.profile`];
  split("--instrument", "-o", counting);
  writeFileSync(profile, await profileFirstVisit(build, readFileSync(counting)));
  const [first, rest] = [`${build}/first.wasm`, `${build}/rest.wasm`];
  split(`--profile=${profile}`, "--export-prefix=%", "-o1", first, "-o2", rest);
  return { "posterior-web.bin": readFileSync(first), "posterior-rest.bin": readFileSync(rest) };
}

/** The whole module as the first part, and a module that holds nothing as the rest. */
export function unsplitModule(file: string): Record<string, Buffer> {
  const whole = readFileSync(file);
  const HEADER_BYTES = 8;
  return { "posterior-web.bin": whole, "posterior-rest.bin": whole.subarray(0, HEADER_BYTES) };
}
