// The numbers that a step has named, and formulas in them.
import { button, type Child, el, labelled } from "../editor/dom.ts";
import type { Verdict } from "./checks.ts";
import { type Fields, quiet } from "./fields.ts";
import type { Step } from "./lesson.ts";
import { faultInName } from "./number-dialog.ts";
import { described, rounded } from "./numbers.ts";
import type { StepView } from "./questions.ts";
import { renameValue } from "./value-names.ts";

interface Known {
  view(): StepView | undefined;
  verdict(): Verdict;
  showInText(name: string): void;
}

/** The name changes once it has been typed in full, as half of it may be another value's. */
function nameBox(fields: Fields<Step>, name: string, fault: HTMLElement): HTMLElement {
  const input = el("input", {
    className: "value-name",
    value: name,
    size: Math.max(name.length, 6),
    ariaLabel: `Name of ${name}`,
    autocomplete: "off",
  });
  input.onchange = () => {
    const wanted = input.value.trim();
    fault.textContent = wanted === name ? "" : faultInName(wanted, fields.get());
    if (wanted === name || fault.textContent) input.value = name;
    // A click elsewhere may be what ended the typing, and the focus must land there first.
    else setTimeout(() => fields.change((step) => renameValue(step, name, wanted)));
  };
  return input;
}

function valueRow(fields: Fields<Step>, name: string, known: Known): HTMLElement {
  const formulas = fields.within(({ values }) => values as Record<string, string>);
  const show = button("Show in the text", () => known.showInText(name), "link");
  show.setAttribute("aria-label", `Show in the text: ${name}`);
  const fault = el("p", { className: "fault", role: "alert" });
  return el(
    "li",
    { className: "row" },
    nameBox(fields, name, fault),
    fields.words("span", "", () => {
      const values = known.verdict().start;
      return values ? `= ${rounded(values[name])}` : "= …";
    }),
    typeof fields.get().values[name] === "string"
      ? formulas.text(`Formula of ${name}`, name)
      : fields.words("span", "quiet", ({ values }) => described(values[name] ?? "", known.view())),
    show,
    fields.button("Remove", ({ values }) => delete values[name], `Remove ${name}`),
    fault,
  );
}

function formulaAdder(fields: Fields<Step>): Child[] {
  const name = el("input", { autocomplete: "off", size: 12 });
  const formula = el("input", { autocomplete: "off", required: true });
  const fault = el("p", { className: "fault", role: "alert" });
  const form = el(
    "form",
    { className: "row adder" },
    labelled("New value", name),
    labelled("Its formula", formula),
    el("button", {}, "Add the formula"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    fault.textContent = faultInName(name.value.trim(), fields.get());
    if (fault.textContent) return;
    fields.change(({ values }) => Object.assign(values, { [name.value.trim()]: formula.value }));
    form.reset();
  };
  return [form, fault];
}

export function valuesForm(fields: Fields<Step>, known: Known): Child[] {
  const list = fields.section(
    ({ values }) => JSON.stringify(Object.entries(values).map(([name, v]) => name + typeof v)),
    (inner) => {
      const rows = Object.keys(inner.get().values).map((name) => valueRow(inner, name, known));
      return rows.length > 0
        ? [el("ul", { className: "values" }, ...rows)]
        : [quiet("A number that you click gets a name, and is listed here.")];
    },
  );
  return [el("h3", {}, "Values"), list, ...formulaAdder(fields)];
}
