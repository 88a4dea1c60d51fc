// What Safari does differently. On an iPhone or an iPad, every browser has its engine.

function isInAnotherSite(): boolean {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}

/** There every write succeeds, and all of it is erased when the browser quits. */
export const forgetsOnQuitting = (): boolean =>
  navigator.vendor.startsWith("Apple") && isInAnotherSite();

export const FORGETS = "Inside a course page, this browser may forget your work when it quits.";

/** Safari's Tab skips buttons, sliders, boxes and links that have no `tabindex`. */
export function letTabReachControls(): void {
  const mark = (): void => {
    const skipped = ":is(button, input, select, summary, a[href]):not([tabindex])";
    for (const control of document.querySelectorAll<HTMLElement>(skipped)) control.tabIndex = 0;
  };
  if (!navigator.vendor.startsWith("Apple")) return;
  new MutationObserver(mark).observe(document.body, { childList: true, subtree: true });
  mark();
}

/**
 * Gives device pixels to a CSS pixel. Safari long left the page's zoom out of `devicePixelRatio`,
 * but it draws the thinnest border one device pixel wide.
 */
export function pixelRatioGauge(onChange: () => void): () => number {
  const hairline = document.body.appendChild(document.createElement("div"));
  hairline.style.cssText = "position:fixed;top:0;visibility:hidden;border-top:.01px solid";
  new ResizeObserver(onChange).observe(hairline, { box: "border-box" });
  return () => {
    const zoomed = 1 / Number.parseFloat(getComputedStyle(hairline).borderTopWidth);
    const differs = zoomed > devicePixelRatio + 0.01 && zoomed < 20;
    return differs ? Math.round(1000 * zoomed) / 1000 : devicePixelRatio;
  };
}
