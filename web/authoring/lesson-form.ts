// What holds for the whole lesson.
import type { Context } from "../course/typeset.ts";
import { el } from "../editor/dom.ts";
import { columns, type Fields, fold } from "./fields.ts";
import { type Lesson, slug } from "./lesson.ts";

/** Last week's lesson under a new title would share its saved answers and its marks. */
function cautionOnId({ id, title }: Lesson): string {
  const [fromId, fromTitle] = [id.replace(/-[a-z0-9]{4}$/, ""), slug(title) || "lesson"];
  return fromId === id || fromId === fromTitle || id === fromTitle
    ? ""
    : `Answers are still filed under "${id}". If this is to be another homework, press Start another, and then Copy this lesson.`;
}

export function lessonForm(fields: Fields<Lesson>, context: () => Context): HTMLElement {
  const students = fields.text(
    "Ids to check with",
    "students",
    "One on each line. Paste your class's ids to be sure that every student can solve every task.",
    "textarea",
  );
  fields.follow(({ personal }) => {
    students.hidden = !personal;
  });
  return el(
    "section",
    { className: "card section" },
    fields.text("Lesson title", "title"),
    fields.words("p", "quiet", cautionOnId),
    fields.markdown("Introduction", "introduction", context).element,
    columns(
      fields.flag("Graded", "graded", "Students see no marks, and their copy holds no answers."),
      fields.flag(
        "Personal",
        "personal",
        "A student's id picks their own sample or split of the data.",
      ),
    ),
    fold(
      "More about the lesson",
      fields.text("Summary", "summary", "One sentence for the student's list of lessons."),
      fields.text(
        "Lesson id",
        "id",
        "Hand-ins are filed under it, so keep it once the lesson is handed out. If it is empty, it is made from the title.",
      ),
      students,
    ),
  );
}
