// Turns what is on screen into a link, an iframe, one HTML file or a SCORM package.
import { strToU8, zipSync } from "fflate";
import { copyText, type Downloads } from "./downloads.ts";
import type { Engine } from "./engine.ts";
import { Download } from "./files.ts";
import { linkTo, MOST_LINK_BYTES, pack } from "./link.ts";
import type { LabModule } from "./module.ts";
import { manifestFor } from "./scorm.ts";

/** Browsers take far more, but course systems and mail cut long addresses short. */
const LONGEST_LINK = 100_000;
const SAMPLE = 1 << 19;
const ONE_FILE = "posterior-lab.html";

/** The page as it was before the lab changed it. Its large scripts never change. */
const pristine = [...document.querySelectorAll("#splash, #stage")]
  .map((part) => part.outerHTML)
  .join("");

async function onePage(exercise: string, scorm: boolean): Promise<string> {
  const scripts = [...document.querySelectorAll("body > script:not(#exercise)")];
  const page = document.getElementById("file:posterior-web.bin")
    ? `<!doctype html><html lang="en">${document.head.outerHTML}<body>${pristine}${scripts.map((script) => script.outerHTML).join("")}</body></html><!--${document.lastChild instanceof Comment ? document.lastChild.data : ""}-->`
    : new TextDecoder().decode(await new Download(ONE_FILE).bytes);
  // Packed, it has no character that HTML could take for markup. The tag's name is in parts so that
  // this script can itself stand inside a page.
  const tag = ["scr", "ipt"].join("");
  const inside = `<${tag} type="text/plain" id="exercise"${scorm ? " data-scorm" : ""}>${pack(exercise)}</${tag}>`;
  return page.replace("<body>", () => `<body>${inside}`);
}

export class Sharing {
  private readonly module: LabModule;
  private readonly engine: Engine;
  private readonly downloads: Downloads;
  /** Called when the address has become the link. */
  onAddress: () => void = () => {};

  constructor(module: LabModule, engine: Engine, downloads: Downloads) {
    this.module = module;
    this.engine = engine;
    this.downloads = downloads;
  }

  /** During a click on the button with this id. */
  async act(id: string): Promise<void> {
    try {
      if (id === "share/link" || id === "share/iframe") await this.copy(id === "share/iframe");
      if (id === "share/html" || id === "share/scorm") await this.export(id === "share/scorm");
    } catch (error) {
      this.say(`That could not be shared: ${(error as Error).message}`);
    }
  }

  /** None if it would be too long, which is told before much time has gone into packing it. */
  private link(): string | undefined {
    if (this.module.largestFile() > MOST_LINK_BYTES) return undefined;
    const exercise = this.module.exercise();
    if (exercise.length > MOST_LINK_BYTES) return undefined;
    if (exercise.length > SAMPLE && pack(exercise.slice(0, SAMPLE)).length > LONGEST_LINK)
      return undefined;
    const link = linkTo(exercise);
    return link.length > LONGEST_LINK ? undefined : link;
  }

  private async copy(asFrame: boolean): Promise<void> {
    const link = this.link();
    if (!link) throw new Error("its data is too large for a link. Use one HTML file.");
    const frame = `<iframe src="${link.replace(/&/g, "&amp;")}" title="Posterior Lab" width="100%" height="720" allow="clipboard-write" style="border: 0"></iframe>`;
    try {
      await copyText(asFrame ? frame : link);
      this.say(
        asFrame
          ? "The iframe is copied. Paste it into a page's HTML."
          : "The link is copied. It opens the lab with these settings and this view.",
      );
    } catch {
      history.replaceState(null, "", link);
      this.onAddress();
      this.say("The browser kept its clipboard closed. The link is in the address bar.");
    }
  }

  private async export(scorm: boolean): Promise<void> {
    const exercise = this.module.exercise(scorm);
    this.say("Packing the lab…");
    const page = strToU8(await onePage(exercise, scorm));
    const title =
      (JSON.parse(exercise) as { lesson?: { title: string } }).lesson?.title ?? "Posterior Lab";
    const name = scorm ? "exercise-scorm.zip" : "exercise.html";
    // Its content is compressed already, so packing harder would only hold the page up.
    const bytes = scorm
      ? zipSync(
          { "imsmanifest.xml": strToU8(manifestFor(title)), "index.html": page },
          { level: 0 },
        )
      : page;
    await this.downloads.hand(name, bytes as Uint8Array<ArrayBuffer>);
    this.say(`Sent ${name} to your downloads.`);
  }

  private say(text: string): void {
    this.engine.send({ type: "say", text });
  }
}
