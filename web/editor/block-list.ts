// The blocks of a document, each in a frame that moves or removes it.
import { announce } from "./announce.ts";
import { arrange, button, el } from "./dom.ts";

export { newKey } from "./dom.ts";

export interface BlockView<Block> {
  element: HTMLElement;
  update(block: Block, index: number): void;
}

export interface BlockOptions<Block> {
  /** Such as "Figure 2". */
  nameOf(block: Block, index: number): string;
  /** Called once for each key. */
  view(block: Block): BlockView<Block>;
  /** `to` is its position afterwards. */
  move(from: number, to: number): void;
  remove(index: number): void;
}

export class BlockList<Block extends { key: string }> {
  readonly element = el("ol", { className: "blocks", tabIndex: -1 });
  private readonly options: BlockOptions<Block>;
  private frames = new Map<string, BlockView<Block>>();
  private dragged: number | undefined;

  constructor(options: BlockOptions<Block>) {
    this.options = options;
  }

  update(blocks: Block[]): void {
    const before = this.frames;
    this.frames = new Map(
      blocks.map((block) => [block.key, before.get(block.key) ?? this.frame(block)]),
    );
    for (const [i, block] of blocks.entries()) this.frames.get(block.key)?.update(block, i);
    arrange(
      this.element,
      [...this.frames.values()].map(({ element }) => element),
    );
  }

  private frame(first: Block): BlockView<Block> {
    let index = 0;
    const view = this.options.view(first);
    // On the heading itself, this hint would be read to those who cannot drag.
    const name = el("span", { title: "Drag to move" });
    const heading = el("h2", { className: "block-name", draggable: true }, name);
    const up = button("Move up", () => this.move(index, index - 1), "link");
    const down = button("Move down", () => this.move(index, index + 1), "link");
    const remove = button("Remove", () => this.remove(index), "link");
    const head = el("div", { className: "block-head" }, heading, up, down, remove);
    const element = el("li", { className: "block card", tabIndex: -1 }, head, view.element);
    this.followDrags(heading, element, () => index);
    return {
      element,
      update: (block, position) => {
        index = position;
        name.textContent = this.options.nameOf(block, index);
        for (const tool of [up, down, remove])
          tool.setAttribute("aria-label", `${tool.textContent}: ${name.textContent}`);
        up.setAttribute("aria-disabled", String(index === 0));
        down.setAttribute("aria-disabled", String(index === this.frames.size - 1));
        view.update(block, index);
      },
    };
  }

  private followDrags(handle: HTMLElement, frame: HTMLElement, index: () => number): void {
    handle.ondragstart = ({ dataTransfer }) => {
      this.dragged = index();
      dataTransfer?.setDragImage(frame, 20, 20);
    };
    handle.ondragend = () => {
      this.dragged = undefined;
    };
    frame.ondragover = (event) => {
      if (this.dragged === undefined) return;
      event.preventDefault();
      if (this.dragged !== index()) frame.dataset.drop = this.dragged < index() ? "below" : "above";
    };
    frame.ondragleave = () => delete frame.dataset.drop;
    frame.ondrop = (event) => {
      if (this.dragged === undefined) return;
      event.preventDefault();
      delete frame.dataset.drop;
      this.move(this.dragged, index());
    };
  }

  private move(from: number, to: number): void {
    if (to < 0 || to >= this.frames.size || to === from) return;
    this.options.move(from, to);
    announce(`Moved to place ${to + 1} of ${this.frames.size}.`);
    document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  private remove(index: number): void {
    const { children } = this.element;
    announce(`Removed ${children[index]?.querySelector("h2")?.textContent}. Undo brings it back.`);
    this.options.remove(index);
    ((children[index] ?? children[index - 1] ?? this.element) as HTMLElement).focus();
  }
}
