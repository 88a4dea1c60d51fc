// Finds out whether a word that the browser painted whole has reached the screen.
import { isDark, type Picture } from "../lab.ts";

interface Painted {
  word: string;
  width: number;
  /** The opacity of each pixel. */
  ink: number[];
}

declare global {
  interface Window {
    painted: Painted[];
  }
}

/** Runs in the page. */
export function recordPaintedWords() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (word, x, y) {
    fillText.call(this, word, x, y);
    const { data, width } = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
    window.painted.push({ word, width, ink: [...data.filter((_, i) => i % 4 === 3)] });
  };
}

/** Dark where the word has ink, and light between its strokes. */
export function shows(screen: Picture, { width, ink }: Painted): boolean {
  const places = ink.map((opacity, i) => ({ x: i % width, y: Math.floor(i / width), opacity }));
  const dark = places.filter(({ opacity }) => opacity > 170);
  const within = ({ x, y }: { x: number; y: number }) =>
    dark.some((left) => left.y === y && left.x < x) &&
    dark.some((right) => right.y === y && right.x > x);
  const light = places.filter((place) => place.opacity === 0 && within(place));
  if (dark.length < 10 || light.length < 10) return false;
  for (let top = 0; top < screen.height - ink.length / width; top++) {
    for (let left = 0; left < screen.width - width; left++) {
      const darkAt = ({ x, y }: { x: number; y: number }) => isDark(screen, left + x, top + y);
      if (dark.every(darkAt) && !light.some(darkAt)) return true;
    }
  }
  return false;
}
