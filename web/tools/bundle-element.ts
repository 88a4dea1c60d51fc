import { build } from "esbuild";

/** The <posterior-lab> element: a classic script for the site, or a module for npm. */
export async function bundleElement(format: "iife" | "esm"): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["web/embed/element.ts"],
    bundle: true,
    minify: format === "iife",
    write: false,
    target: ["es2022"],
    format,
  });
  return outputFiles.map((file) => file.text).join("");
}
