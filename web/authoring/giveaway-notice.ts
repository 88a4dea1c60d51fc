// Tells the instructor which other steps may give a step's answer away, and offers to mend that.
import { el } from "../editor/dom.ts";
import type { Fields } from "./fields.ts";
import { canBeHidden, giveawaysOf, hideGiveaway } from "./giveaways.ts";
import type { Lesson, Step } from "./lesson.ts";

/** "Step 3", or "Steps 3, 4 and 5", of positions that count from 0. */
export function stepsInWords(positions: number[]): string {
  const numbers = [...new Set(positions)].sort((a, b) => a - b).map((i) => String(i + 1));
  return `Step${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers)}`;
}

export function giveawayNotice(fields: Fields<Step>, lesson: Fields<Lesson>): HTMLElement {
  const found = () => giveawaysOf(fields.get(), lesson.get());
  const hideable = () => found().filter((each) => canBeHidden(each, lesson.get()));
  const words = fields.words("span", "", () => {
    const steps = stepsInWords(found().map(({ index }) => index));
    const advice = hideable().length > 0 ? "" : " Change the view or the text there.";
    return `${steps} may show the number that this step hides, as the data and the model are the same.${advice}`;
  });
  const hide = lesson.button("Hide it there too", (edited) => {
    for (const each of hideable()) hideGiveaway(each, edited);
  });
  const notice = el("p", { className: "caution" }, words, hide);
  // The button goes once it has done its work.
  hide.addEventListener("click", () => notice.parentElement?.querySelector("summary")?.focus());
  fields.follow(() => {
    notice.hidden = found().length === 0;
    hide.hidden = hideable().length === 0;
  });
  return notice;
}
