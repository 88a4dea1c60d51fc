import { el } from "./dom.ts";

/** A live region must be in the page before it has words, or they are not spoken. */
const region = document.body.appendChild(
  el("p", { className: "visually-hidden", ariaLive: "polite" }),
);

/** Tells a screen reader of a change that others can see for themselves. */
export function announce(text: string): void {
  region.replaceChildren(text);
}
