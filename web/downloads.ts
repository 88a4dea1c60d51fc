// Hands the files that the lab makes to the browser, or to the clipboard where downloads are blocked.
import type { Engine } from "./engine.ts";
import type { LabModule } from "./module.ts";
import { onePage, scormPackage } from "./one-page.ts";
import type { Standing } from "./scorm.ts";

const TYPES: Record<string, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  csv: "text/csv",
  json: "application/json",
  py: "text/x-python",
  html: "text/html",
  zip: "application/zip",
};
/** As src/figure/painter.hpp has it. */
const PNG_SCALE = 2;

function dataAddress(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

/** A picture cannot use the page's fonts, so they go inside it. */
async function paint(svg: string, module: LabModule): Promise<Blob> {
  // Or letters are spaced for the picture's size before it is enlarged.
  let style = "text{text-rendering:geometricPrecision}";
  for (const weight of [400, 600]) {
    const font = await dataAddress(new Blob([module.font(weight === 600)]));
    style += `@font-face{font-family:Inter;font-weight:${weight};src:url(${font})}`;
  }
  const image = new Image();
  const source = svg.replace("<title>", `<style>${style}</style><title>`);
  image.src = await dataAddress(new Blob([source], { type: TYPES.svg }));
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The canvas gave no picture.");
  return png;
}

/** The old way, which a sandboxed frame still allows. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** During a click. */
export async function copyText(text: string): Promise<void> {
  if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
}

export class Downloads {
  private readonly module: LabModule;
  private readonly engine: Engine;
  /** Adds figures to the report, and gives what to say of that, or nothing if it failed. */
  onFigures: (figures: Blob) => Promise<string> = async () => "";
  private last: { name: string; content: Blob; address: string; text?: string } | undefined;

  constructor(module: LabModule, engine: Engine) {
    this.module = module;
    this.engine = engine;
    engine.listen(({ finishedFile }) => {
      if (finishedFile) void this.hand(finishedFile, module.takeFile());
    });
  }

  /** During a click. */
  async copyLast(): Promise<void> {
    if (!this.last) return;
    const { name, content, text = "" } = this.last;
    if (content.type === TYPES.zip) {
      this.report("A zip cannot be copied. Open the lab in a tab of its own.", true);
      return;
    }
    const picture = content.type === "image/png";
    try {
      if (picture) {
        await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
      } else {
        await copyText(text);
      }
      this.report(
        picture ? "The picture is copied." : `Copied. Paste it into a file named ${name}.`,
      );
    } catch {
      const other = picture ? "SVG can be copied as text." : "Open the lab in a tab of its own.";
      this.report(`The browser kept its clipboard closed. ${other}`, true);
    }
  }

  /** Of some files, the lab makes only a part. */
  private async completed(ending: string, made: Blob): Promise<Blob> {
    if (ending === "png") {
      return paint(await made.text(), this.module).catch(() => {
        throw new Error("This browser would not paint the picture. Save it as SVG.");
      });
    }
    if (ending !== "html" && ending !== "zip") return made;
    const { title } = JSON.parse(this.module.take("standing")) as Standing;
    this.engine.send({ type: "say", text: "Packing the lab…" });
    return (ending === "html" ? onePage(made, false) : scormPackage(made, title))
      .catch((error: Error) => {
        throw new Error(`That could not be shared: ${error.message}`);
      })
      .finally(() => this.engine.send({ type: "say", text: "" }));
  }

  private async hand(name: string, made: Blob): Promise<void> {
    // A listener must not send messages while the engine is still calling the others.
    await Promise.resolve();
    const ending = name.slice(name.lastIndexOf(".") + 1);
    if (ending === "report") {
      const outcome = await this.onFigures(made);
      this.report(outcome || "The figure was not added.", !outcome);
      return;
    }
    let content: Blob;
    try {
      content = new Blob([await this.completed(ending, made)], { type: TYPES[ending] ?? "" });
    } catch (error) {
      this.report((error as Error).message, true);
      return;
    }
    // Safari closes its clipboard to a click that has waited for anything.
    const text = ending === "png" || ending === "zip" ? undefined : await content.text();
    if (this.last) URL.revokeObjectURL(this.last.address);
    this.last = { name, content, text, address: URL.createObjectURL(content) };
    Object.assign(document.createElement("a"), { href: this.last.address, download: name }).click();
    this.report(`Sent ${name} to your downloads.`);
  }

  private report(text: string, failed = false): void {
    this.engine.send({ type: "saved", text, failed });
  }
}
