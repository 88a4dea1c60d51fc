// Assembles dist/ from the wasm build: the site, its course as static pages, and the same lab as one HTML file.
// With --draft it makes build/draft/ instead, and skips the slow steps that only shrink the download.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { HOMEWORKS } from "../authoring/homeworks.ts";
import * as typesetting from "../course/typeset.ts";
import { BUNDLES } from "../on-demand.ts";
import { bundleElement } from "./bundle-element.ts";
import { courseFonts } from "./course-fonts.ts";
import { packModule } from "./pack.ts";
import { publishedChapters } from "./published-chapters.ts";
import { splitModule, unsplitModule } from "./split-module.ts";
import { staticCourse } from "./static-course.ts";

const BUILD = "build/wasm";
const isDraft = process.argv.includes("--draft");
const SITE = isDraft ? "build/draft" : "dist";
const MODULE = `${BUILD}/${isDraft ? "posterior-draft" : "posterior-web"}`;

/** What is too large for the single file, and what that file says when it is asked for it. */
const LEFT_OUT: Record<string, string> = {
  "mnist-grey-train-rest.bin":
    "to stay small, this single-file lab has grey levels for only the first 10,000 training " +
    "images. Use no more than those, or take ink from grey level 128, or open the lab's site.",
};

// Course sites often serve wasm uncompressed, and gzip would leave it a third larger than this.
const files = new Map<string, Buffer>();
const unpackedSizes: Record<string, number> = {};
const parts = isDraft ? unsplitModule(`${MODULE}.wasm`) : await splitModule(BUILD);
for (const [name, part] of Object.entries(parts)) {
  files.set(name, packModule(part, `${BUILD}/posterior-packer.wasm`));
  unpackedSizes[name] = part.length;
}
for (const name of readdirSync(`${BUILD}/assets`).filter((file) => file.endsWith(".bin"))) {
  files.set(name, readFileSync(`${BUILD}/assets/${name}`));
}

const chapters = await publishedChapters(isDraft);
const chapterValues = chapters.map(({ id, steps }) => [
  id,
  Object.fromEntries(steps.map((step) => [step.id, step.values])),
]);
const fonts = await courseFonts();

/** markdown-it and Temml are large, so later bundles use the copy in course/article.js. */
const sharedTypesetting: Plugin = {
  name: "shared typesetting",
  setup({ onLoad }) {
    onLoad({ filter: /course.typeset\.ts$/ }, () => ({
      contents: `export const { ${Object.keys(typesetting)} } = window.PosteriorTypeset;`,
    }));
  },
};

async function bundle(entry: string, plugins: Plugin[] = [], forNode = false): Promise<string> {
  const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));
  const { outputFiles } = await build({
    entryPoints: [entry],
    plugins,
    bundle: true,
    minify: true,
    write: false,
    // Older than the lab needs, so that an old browser still gets as far as the explanation.
    target: ["es2020"],
    // A classic script, as modules are fetched as cross-origin in sandboxed frames and from disk.
    format: "iife",
    platform: forNode ? "node" : "browser",
    alias: {
      "posterior-web": `./${MODULE}.js`,
      "posterior-unpacker": `./${BUILD}/posterior-unpacker.wasm`,
    },
    external: ["*.woff2"],
    loader: { ".wasm": "base64" },
    define: {
      FILE_SIZES: JSON.stringify(sizes),
      CHAPTER_VALUES: JSON.stringify(Object.fromEntries(chapterValues)),
      UNPACKED_SIZES: JSON.stringify(unpackedSizes),
      "import.meta.url": forNode ? "__filename" : "document.baseURI",
      // Emscripten's loader names these as it starts, though only drawing uses them.
      ...(forNode && { document: "undefined", window: "globalThis" }),
    },
  });
  return outputFiles.map((file) => file.text).join("");
}

function replaceOnce(text: string, from: string, to: string): string {
  if (!text.includes(from)) throw new Error(`index.html has no ${from}`);
  return text.replace(from, () => to);
}

files.set("autograder.bin", Buffer.from(await bundle("web/grading/autograder-main.ts", [], true)));
const [script, style] = await Promise.all([bundle("web/main.ts"), bundle("web/style.css")]);
const courseScript = await bundle("web/course/main.ts");
const courseStyle = await bundle("web/course/article.css");
const courseStyleInline = courseStyle.replace(
  /url\("?([\w-]+\.woff2)"?\)/g,
  (_, name: string) => `url(data:font/woff2;base64,${fonts.get(name)?.toString("base64")})`,
);
const onDemand = await Promise.all(
  BUNDLES.filter((name) => existsSync(`web/${name}`)).map(async (name) => ({
    name,
    script: await bundle(`web/${name}/main.ts`, [sharedTypesetting]),
    style: await bundle(`web/${name}/style.css`),
  })),
);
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
  [
    ...inlined,
    `<style>${courseStyleInline}</style>`,
    `<script>${courseScript}</script>`,
    ...onDemand.map(({ script, style }) => `<style>${style}</style><script>${script}</script>`),
    `<script>${script}</script>`,
  ].join("\n"),
);
onePage += `<!--\n${credits}-->\n`;

rmSync(SITE, { recursive: true, force: true });
mkdirSync(`${SITE}/course`, { recursive: true });
const texts = {
  "index.html": page,
  "main.js": script,
  "style.css": style,
  "course/article.js": courseScript,
  "course/article.css": courseStyle,
  "posterior-lab.html": onePage,
  "posterior-element.js": await bundleElement("iife"),
  "LICENSE.txt": credits,
};
for (const [name, content] of [...files, ...Object.entries(texts)])
  writeFileSync(`${SITE}/${name}`, content);
for (const { name, script, style } of onDemand) {
  writeFileSync(`${SITE}/course/${name}.js`, script);
  writeFileSync(`${SITE}/course/${name}.css`, style);
}
// They hold their answers, so they stay out of the single file that students are given.
for (const id of Object.keys(HOMEWORKS))
  writeFileSync(
    `${SITE}/course/homework-${id}.md`,
    readFileSync(`docs/instructors/homework/${id}.md`),
  );
for (const [name, content] of [...fonts, ...staticCourse(chapters)])
  writeFileSync(`${SITE}/course/${name}`, content);
