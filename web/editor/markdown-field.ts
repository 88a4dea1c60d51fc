// A box for Markdown and TeX, over a preview that follows each key.
import { addressOf } from "../course/address.ts";
import { type Context, typeset } from "../course/typeset.ts";
import { button, el, newKey, pickFiles } from "./dom.ts";
import { PICTURE_TYPES, pictureAddress, withAddresses, withShortNames } from "./pictures.ts";

const PLAIN: Context = { values: {}, terms: {}, addressOf };
const DESCRIPTION = "Describe the picture";
/** Text without any of this looks the same in the box, and needs no preview. */
const MARKUP = /[$*_`#@[<|\\]|^\s*([-+>]|\d+[.)])\s/m;

export function typesetInto(element: HTMLElement, markdown: string, context = PLAIN): void {
  element.innerHTML = typeset(markdown, context).join("");
}

export interface MarkdownOptions {
  label: string;
  onInput(markdown: string): void;
  /** The live numbers and terms that the text may use. */
  context?(): Context;
  rows?: number;
  placeholder?: string;
}

export class MarkdownField {
  readonly element: HTMLElement;
  /** Beside the label, for buttons that insert something. */
  readonly tools = el("span", { className: "row" });
  private readonly options: MarkdownOptions;
  private readonly box: HTMLTextAreaElement;
  private readonly preview = el("div", { className: "prose preview", hidden: true });
  private readonly fault = el("p", { className: "fault", role: "alert" });
  private previewed = "";

  constructor(options: MarkdownOptions) {
    const { label, rows = 3, placeholder = "" } = options;
    this.options = options;
    this.box = el("textarea", { id: newKey(), rows, placeholder, oninput: () => this.report() });
    this.box.style.setProperty("--rows", String(rows));
    this.box.addEventListener("paste", (event) => {
      // A word processor copies its text as a picture too.
      if (!event.clipboardData?.getData("text/plain")) this.takeFiles(event, event.clipboardData);
    });
    this.box.addEventListener("drop", (event) => this.takeFiles(event, event.dataTransfer));

    const pick = async () => this.addPictures(await pickFiles(PICTURE_TYPES.join(), true));
    const add = this.tools.appendChild(button("Add a picture", pick, "link"));
    add.setAttribute("aria-label", `Add a picture: ${label}`);
    const head = el("div", { className: "field-head" });
    head.append(el("label", { htmlFor: this.box.id }, label), this.tools);
    this.element = el(
      "div",
      { className: "markdown-field" },
      head,
      this.box,
      this.fault,
      this.preview,
    );
  }

  /** Also call this when the context has changed. */
  set(markdown: string): void {
    const shown = withShortNames(markdown);
    if (shown !== this.box.value) this.box.value = shown;
    this.showPreview();
  }

  /** At the caret. */
  insert(text: string): void {
    const { box } = this;
    box.setRangeText(withShortNames(text), box.selectionStart, box.selectionEnd, "end");
    box.focus();
    this.report();
  }

  focus(): void {
    this.box.focus();
  }

  private report(): void {
    this.fault.textContent = "";
    this.options.onInput(withAddresses(this.box.value));
    this.showPreview();
  }

  private showPreview(): void {
    const context = this.options.context?.() ?? PLAIN;
    const previewed = this.box.value + JSON.stringify(context.values);
    if (previewed === this.previewed) return;
    this.previewed = previewed;
    this.preview.hidden = !MARKUP.test(this.box.value);
    typesetInto(this.preview, this.preview.hidden ? "" : withAddresses(this.box.value), context);
  }

  private takeFiles(event: Event, transfer: DataTransfer | null): void {
    const pictures = [...(transfer?.files ?? [])].filter(({ type }) => type.startsWith("image/"));
    if (pictures.length === 0) return;
    event.preventDefault();
    void this.addPictures(pictures);
  }

  private async addPictures(files: File[]): Promise<void> {
    try {
      for (const file of files) this.insert(`![${DESCRIPTION}](${await pictureAddress(file)})\n`);
      // What is typed next is the description, which a screen reader needs.
      const start = this.box.value.lastIndexOf(DESCRIPTION, this.box.selectionEnd);
      if (files.length > 0) this.box.setSelectionRange(start, start + DESCRIPTION.length);
    } catch (error) {
      this.fault.textContent = (error as Error).message;
    }
  }
}
