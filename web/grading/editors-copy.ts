// A key that is corrected in the lesson editor does not reach grading by itself.
import { type Lesson, withIds } from "../authoring/lesson.ts";
import { markdownOf, ownCopy } from "../authoring/writing.ts";
import { storedDraft } from "../editor/draft-store.ts";
import type { ClassFile } from "./class-files.ts";

/** The editor's copy of the lesson with this id, unless that is the one among the files. */
export async function otherCopyInEditor(id: string, files: ClassFile[]): Promise<File | undefined> {
  const draft = await storedDraft<Lesson>("lesson").catch(() => undefined);
  if (draft?.id !== id) return undefined;
  const lesson = withIds(draft);
  const inUse = new TextDecoder().decode(files.find(({ role }) => role === "lesson")?.bytes);
  const copy = await ownCopy(lesson, true);
  const isInUse = inUse === (await copy.text()) || inUse === (await markdownOf(lesson, false));
  return isInUse ? undefined : copy;
}
