// The hand-ins that need the instructor's eye, with the means to settle each.
import { button, type Child, el } from "../editor/dom.ts";
import { setMatch } from "./marking.ts";
import { at, type MarkedFile, type Row } from "./results.ts";
import { card, type GradedRow, gradedRows, named, nameOf, studentLink, type View } from "./view.ts";

const quiet = (text: string): HTMLElement => el("span", { className: "quiet" }, text);

function group(title: string, help: string, items: Child[][]): Child {
  const list = items.map((parts) => el("li", { className: "row" }, ...parts));
  return (
    items.length > 0 &&
    el(
      "div",
      { className: "apart" },
      el("h3", {}, `${title} (${items.length})`),
      el("p", { className: "quiet" }, help),
      el("ul", {}, ...list),
    )
  );
}

const labelOf = ({ name, id }: Row): string => (name === id ? id : `${name} (${id})`);

/** Those who have no hand-in come first. The list is filled on first use, as it may be long. */
function matcher(view: View, row: GradedRow): Child[] {
  const { book, desk, marked } = view;
  const likely = row.likely === null ? undefined : at(book.rows, row.likely);
  const option = (student: Row) => el("option", { value: student.id }, labelOf(student));
  const first = likely ? option(likely) : el("option", { value: "" }, "Choose a student");
  const select = el("select", { ariaLabel: `Student for ${nameOf(row)}` }, first);
  const fillList = (): void => {
    if (select.length > 1) return;
    const others = book.rows.filter((other) => other.enrolled && other !== likely);
    others.sort((a, b) => Number(a.counted !== null) - Number(b.counted !== null));
    select.append(...others.map(option));
  };
  select.onfocus = select.onpointerdown = fillList;
  const match = (): void => {
    if (!select.value) {
      select.focus();
      return;
    }
    desk.edit((marking) => {
      for (const file of row.files) setMatch(marking, at(marked.files, file).name, select.value);
    });
  };
  return [select, named(`match-${row.counted}`, button("Match", match), `Match ${nameOf(row)}`)];
}

function chooser(view: View, row: GradedRow, files: number[]): HTMLElement {
  const nameAt = (file: number): string => at(view.marked.files, file).name;
  const options = files.map((file) =>
    el(
      "option",
      { value: String(file) },
      `${nameAt(file)} (total ${view.book.scores[file]?.total})`,
    ),
  );
  const select = el("select", { value: String(row.counted) }, ...options);
  select.onchange = () =>
    view.desk.edit((marking) => {
      marking.chosen = marking.chosen.filter((name) => !files.map(nameAt).includes(name));
      marking.chosen.push(nameAt(Number(select.value)));
    });
  return named(`choose-${files[0]}`, select, `Hand-in that counts for ${nameOf(row)}`);
}

function matchedByHand(view: View): Child[][] {
  return view.desk.marking.matches.flatMap(({ file, student }) => {
    const place = view.marked.files.findIndex(({ name }) => name === file);
    const row = view.book.rows.find(({ id, files }) => id === student && files.includes(place));
    if (!row?.enrolled) return [];
    const undo = button("Unmatch", () => view.desk.edit((m) => setMatch(m, file, "")), "link");
    return [
      [`${file} counts for ${labelOf(row)}`, named(`match-${place}`, undo, `Unmatch ${file}`)],
    ];
  });
}

export function setApart(view: View): Child {
  const { book, marked } = view;
  const graded = gradedRows(book);
  const fileOf = (row: GradedRow): MarkedFile => at(marked.files, row.counted);
  const readable = (row: Row): number[] => row.files.filter((f) => !at(marked.files, f).fault);
  const typedId = (row: GradedRow): Child => quiet(`typed the id “${fileOf(row).student}”`);
  const ownerOf = (file: number): string | undefined =>
    book.rows.find(({ files }) => files.includes(file))?.name;

  const groups = [
    group(
      "Ids that match nobody",
      "These hand-ins are left out of a gradebook until you say whose they are.",
      graded
        .filter((row) => book.hasRoster && !row.enrolled)
        .map((row) => [studentLink(view, row), quiet(fileOf(row).name), ...matcher(view, row)]),
    ),
    group("Matched by you", "These count for the student that you chose.", matchedByHand(view)),
    group(
      "More than one hand-in",
      "One file counts for each student. At first, that is the one with the most answers.",
      graded
        .filter((row) => readable(row).length > 1)
        .map((row) => [studentLink(view, row), chooser(view, row, readable(row))]),
    ),
    group(
      "Another student’s id",
      "These are graded on the data of the id that was typed.",
      graded.filter((row) => row.borrowedId).map((row) => [studentLink(view, row), typedId(row)]),
    ),
    group(
      "Unreadable",
      "These files earn nothing.",
      marked.files.flatMap(({ name, senderName, fault }, i) => {
        const owner = fault && (ownerOf(i) ?? senderName);
        return fault ? [[owner ? `${owner}: ${name}` : name, quiet(fault)]] : [];
      }),
    ),
    group(
      "Answers with a fault",
      "These answers could not be worked out, or may not fit the lesson as it is now. Open the student to give points by hand.",
      graded.flatMap((row) =>
        fileOf(row).answers.flatMap(({ note }, task) =>
          note ? [[studentLink(view, row), quiet(`${at(marked.tasks, task).title}: ${note}`)]] : [],
        ),
      ),
    ),
    group(
      "Late",
      "Canvas named these files as late. To take points off, open the student.",
      graded.filter((row) => fileOf(row).late).map((row) => [studentLink(view, row)]),
    ),
    group(
      "Missing",
      "These students get no grade, and not a zero.",
      book.rows.filter((row) => row.counted === null).map((row) => [labelOf(row)]),
    ),
  ];
  return groups.some(Boolean) && card("Set apart", ...groups);
}
