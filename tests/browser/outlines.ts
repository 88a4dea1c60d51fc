import { expect, type Page } from "@playwright/test";

/** The fields that the browser draws, whose outline has less than 3 to 1 against what is around. */
function faintFields(theme: string): string[] {
  const luminance = (colour: string): number => {
    const [r, g, b] = (colour.match(/[\d.]+/g) ?? [])
      .map((part) => Number(part) / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const groundOf = (element: Element): string => {
    const colour = getComputedStyle(element).backgroundColor;
    const isClear = colour === "rgba(0, 0, 0, 0)";
    return isClear && element.parentElement ? groundOf(element.parentElement) : colour;
  };
  const fields = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select";
  const { dataset } = document.documentElement;
  const before = dataset.theme ?? "light";
  dataset.theme = theme;
  const faint = [...document.querySelectorAll(fields)]
    .filter((field) => field.checkVisibility({ opacityProperty: true }) && !field.matches(".node"))
    .filter((field) => {
      const { borderTopColor, borderTopWidth } = getComputedStyle(field);
      const [a, b] = [borderTopColor, groundOf(field.parentElement as Element)].map(luminance);
      return borderTopWidth === "0px" || Math.max(a / b, b / a) < 3;
    })
    .map((field) => field.outerHTML);
  dataset.theme = before;
  return faint;
}

/** In both themes. axe does not measure this. tests/ui does it for the canvas. */
export async function expectClearOutlines(page: Page) {
  for (const theme of ["light", "dark"])
    expect(await page.evaluate(faintFields, theme), theme).toEqual([]);
}
