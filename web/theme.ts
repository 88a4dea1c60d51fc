// The lab is as light or dark as the system, unless the user has chosen the other theme.
import type { Engine } from "./engine.ts";

const CHOICE = "posterior-lab/theme";

function choice(): string | null {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** Returns a function to call with the theme of each frame. */
export function keepTheme(engine: Engine): (drawnDark: boolean) => void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let dark = false;
  const apply = (): void => {
    const chosen = choice();
    dark = chosen ? chosen === "dark" : system.matches;
    engine.send({ type: "theme", dark });
  };
  system.addEventListener("change", apply);
  apply();

  return (drawnDark) => {
    if (drawnDark === dark) return;
    dark = drawnDark;
    try {
      if (dark === system.matches) localStorage.removeItem(CHOICE);
      else localStorage.setItem(CHOICE, dark ? "dark" : "light");
    } catch {
      // The choice then lasts until the page is left.
    }
  };
}
