// One student's answers beside the expected ones, where any mark can be overridden.
import { button, type Child, el } from "../editor/dom.ts";
import { subjectOf } from "./marking.ts";
import { at } from "./results.ts";
import { VerdictFields } from "./verdict-fields.ts";
import {
  answerShown,
  card,
  experimentButton,
  gradedRows,
  named,
  nameOf,
  prose,
  type View,
} from "./view.ts";

const pair = (term: string, what: Child): Child[] =>
  what ? [el("dt", {}, term), el("dd", {}, what)] : [];

function answerCard(view: View, place: number, index: number): HTMLElement {
  const file = at(view.marked.files, place);
  const task = at(view.marked.tasks, index);
  const answer = at(file.answers, index);
  const fields = new VerdictFields(view, subjectOf(file, task.id, answer.fingerprint), {
    label: `Points, out of ${task.points}`,
    least: 0,
    most: task.points,
    placeholder: task.written && answer.typed ? "" : String(answer.right ? task.points : 0),
  });
  const verdict = el(
    "b",
    { className: answer.right ? "good" : "fault" },
    answer.right ? "Right" : "Wrong",
  );
  const section = card(
    `${index + 1}. ${task.title}`,
    prose(view, answer.question),
    el(
      "dl",
      { className: "pairs" },
      ...pair("Their answer", answerShown(view, answer)),
      ...pair(task.goal ? "One solution" : "Expected", prose(view, answer.expected)),
      ...pair("By the key", !task.written && answer.given && verdict),
      ...pair("Feedback", prose(view, answer.feedback)),
      ...pair("Note", answer.note),
    ),
    fields.element,
    experimentButton(view, place, index),
  );
  section.setAttribute("aria-label", `${index + 1}. ${task.title}`);
  return section;
}

export function studentScreen(view: View, place: number): Child[] {
  const { marked } = view;
  const file = at(marked.files, place);
  const rows = gradedRows(view.book);
  const position = rows.findIndex(({ files }) => files.includes(place));
  const neighbour = (text: string, step: number): HTMLElement => {
    const { counted } = at(rows, (position + step + rows.length) % rows.length);
    const go = button(text, () => view.go({ screen: "Student", file: counted }));
    return named(`neighbour${step}`, go);
  };
  const total = el("b", { role: "status" });
  view.live(() => {
    total.textContent = `${at(view.book.scores, place).total} of ${marked.most}`;
  });
  const adjustment = new VerdictFields(view, subjectOf(file), {
    label: "Add to the total",
    least: -marked.most,
    most: marked.most,
    placeholder: "0",
  });
  return [
    card(
      nameOf(at(rows, position)),
      el(
        "dl",
        { className: "pairs" },
        ...pair("Total", total),
        ...pair("Typed id", file.student),
        ...pair("File", file.name),
      ),
      adjustment.element,
      el("p", { className: "quiet" }, "To override a mark, type its points below."),
      el(
        "div",
        { className: "row" },
        neighbour("Previous student", -1),
        neighbour("Next student", 1),
      ),
    ),
    ...marked.tasks.map((_, task) => answerCard(view, place, task)),
  ];
}
