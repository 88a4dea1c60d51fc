// Assembles dist/ from the wasm build: the site, and the same lab as one HTML file.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { build } from "esbuild";
import { bundleElement } from "./bundle-element.ts";

const BUILD = "build/wasm";

/** What is too large for the single file, and what that file says when it is asked for it. */
const LEFT_OUT: Record<string, string> = {
  "mnist-grey-train-rest.bin":
    "to stay small, this single-file lab has grey levels for only the first 10,000 training " +
    "images. Use no more than those, or take ink from grey level 128, or open the lab's site.",
};

// Course sites often serve wasm uncompressed, and gzip would leave it a fifth larger than this.
const params = { [constants.ZSTD_c_compressionLevel]: 19 };
const module = readFileSync(`${BUILD}/posterior-web.wasm`);
const files = new Map([["posterior-web.bin", zstdCompressSync(module, { params })]]);
for (const name of readdirSync(`${BUILD}/assets`).filter((file) => file.endsWith(".bin"))) {
  files.set(name, readFileSync(`${BUILD}/assets/${name}`));
}

async function bundle(entry: string): Promise<string> {
  const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // Older than the lab needs, so that an old browser still gets as far as the explanation.
    target: ["es2020"],
    // A classic script, as modules are fetched as cross-origin in sandboxed frames and from disk.
    format: "iife",
    alias: {
      "posterior-web": `./${BUILD}/posterior-web.js`,
      "posterior-unpacker": `./${BUILD}/posterior-unpacker.wasm`,
    },
    loader: { ".wasm": "base64" },
    define: {
      FILE_SIZES: JSON.stringify(sizes),
      MODULE_BYTES: String(module.length),
      "import.meta.url": "document.baseURI",
    },
  });
  return outputFiles.map((file) => file.text).join("");
}

function replaceOnce(text: string, from: string, to: string): string {
  if (!text.includes(from)) throw new Error(`index.html has no ${from}`);
  return text.replace(from, () => to);
}

const [script, style] = await Promise.all([bundle("web/main.ts"), bundle("web/style.css")]);
const page = readFileSync("index.html", "utf8");
const credits = readFileSync("LICENSE", "utf8");

const inlined = [...files].map(([name, bytes]) => {
  const tag = `script type="application/octet-stream" id="file:${name}"`;
  return name in LEFT_OUT
    ? `<${tag} data-left-out="${LEFT_OUT[name]}"></script>`
    : `<${tag}>${bytes.toString("base64")}</script>`;
});
let onePage = replaceOnce(
  page,
  '<link rel="stylesheet" href="style.css">',
  `<style>${style}</style>`,
);
onePage = replaceOnce(
  onePage,
  '<script src="main.js"></script>',
  `${inlined.join("\n")}\n<script>${script}</script>`,
);
onePage += `<!--\n${credits}-->\n`;

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const texts = {
  "index.html": page,
  "main.js": script,
  "style.css": style,
  "posterior-lab.html": onePage,
  "posterior-element.js": await bundleElement("iife"),
  "LICENSE.txt": credits,
};
for (const [name, content] of [...files, ...Object.entries(texts)])
  writeFileSync(`dist/${name}`, content);
