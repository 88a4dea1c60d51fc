// The sheet on which a class is graded.
import type { StartBundle } from "../bundles.ts";
import { button, type Child, el, fill } from "../editor/dom.ts";
import { Draft, undoButtons } from "../editor/draft.ts";
import { storedDraft } from "../editor/draft-store.ts";
import { Sheet } from "../editor/sheet.ts";
import { type ClassFile, dropped, picked } from "./class-files.ts";
import { classScreen } from "./class-screen.ts";
import { Desk, STORED_FILES } from "./desk.ts";
import { exportScreen } from "./export-screen.ts";
import { filesCard } from "./files-card.ts";
import type { Marking } from "./marking.ts";
import { questionsScreen } from "./questions-screen.ts";
import { studentScreen } from "./student-screen.ts";
import { named, type Place, type View } from "./view.ts";
import { writtenScreen } from "./written-screen.ts";

const TABS = ["Class", "Questions", "Written answers", "Export"] as const;

function screenAt(view: View, place: Place): Child[] {
  if (place.screen === "Student") return studentScreen(view, place.file);
  if (place.screen === "Written answers") return writtenScreen(view, place);
  return { Class: classScreen, Questions: questionsScreen, Export: exportScreen }[place.screen](
    view,
  );
}

class Screens {
  private readonly desk: Desk;
  private readonly progress = el("progress", { ariaLabel: "Grading", value: 0 });
  private place: Place = { screen: "Class" };
  private liveParts: (() => void)[] = [];

  constructor(desk: Desk) {
    this.desk = desk;
    desk.onProgress = (share) => {
      this.progress.value = share;
    };
    desk.onChange = (typing) => {
      if (typing) for (const show of this.liveParts) show();
      else this.draw();
    };
    this.draw();
  }

  private draw(): void {
    const { sheet, results } = this.desk;
    const focused = sheet.body.contains(document.activeElement) ? document.activeElement : null;
    this.liveParts = [];
    if (!results) this.place = { screen: "Class" };
    const files = this.place.screen === "Class" && filesCard(this.desk, this.progress);
    fill(sheet.body, results && this.tabs(), this.otherCopy(), files, ...this.screen());
    if (focused)
      (document.getElementById(focused.id) ?? sheet.body.querySelector("h2"))?.focus({
        preventScroll: true,
      });
  }

  private screen(): Child[] {
    const { desk } = this;
    const { results } = desk;
    if (!results) return [];
    const view: View = {
      desk,
      marked: results.marked,
      get book() {
        return results.book;
      },
      go: (place) => this.go(place),
      live: (show) => {
        this.liveParts.push(show);
        show();
      },
    };
    return screenAt(view, this.place);
  }

  private otherCopy(): Child {
    const { desk } = this;
    const copy = desk.editorsCopy;
    if (!copy) return false;
    const use = button("Grade with the editor's version", () => desk.add(picked([copy])));
    const words = "The lesson editor has another version of this lesson than the one in use here.";
    return el("div", { className: "card row" }, words, named("editors-copy", use));
  }

  private tabs(): HTMLElement {
    const tabs = TABS.map((screen, i) => {
      const tab = button(screen, () => this.go({ screen }));
      if (screen === this.place.screen) tab.setAttribute("aria-current", "page");
      return named(`tab-${i}`, tab);
    });
    return el("nav", { className: "row tabs", ariaLabel: "Grading" }, ...tabs);
  }

  private go(place: Place): void {
    const from = this.place;
    const { sheet } = this.desk;
    const choosing = document.activeElement instanceof HTMLSelectElement;
    this.place = place;
    sheet.say("");
    this.draw();
    if (from.screen !== place.screen) scrollTo(0, 0);
    if (from.screen === "Student" && place.screen === "Class")
      document.getElementById(`grading-student-${from.file}`)?.focus();
    const first = sheet.body.querySelector<HTMLInputElement>("[data-first]");
    if (choosing || !first) return;
    first.focus();
    first.select();
  }
}

function saveButton(desk: Desk): HTMLButtonElement {
  return button("Save the marking", () => {
    if (!desk.results) {
      desk.sheet.say("There is no marking until a lesson has been added and graded.", true);
      return;
    }
    const text = `${JSON.stringify(desk.marking, null, 1)}\n`;
    desk.host.save(`${desk.results.marked.stem}-marking.json`, new Blob([text]));
  });
}

const start: StartBundle = async (host) => {
  const sheet = new Sheet("grading", "Grade a class");
  const desk = new Desk(host, sheet, await Draft.open<Marking[]>("grading marks", []));
  sheet.tools.append(...undoButtons(desk.draft, sheet), saveButton(desk));
  sheet.onFiles = (files, drop) => desk.add(dropped(files, drop));
  sheet.onShow = () => void desk.attempt(() => desk.lookInEditor());
  new Screens(desk);
  desk.changeFiles(
    async () => (await storedDraft<ClassFile[]>(STORED_FILES).catch(() => undefined)) ?? [],
  );
  return {
    act(_, detail) {
      sheet.show();
      const { files } = (detail ?? {}) as { files?: File[] };
      if (files) desk.add(picked(files));
    },
  };
};

window.PosteriorBundles.grading = start;
