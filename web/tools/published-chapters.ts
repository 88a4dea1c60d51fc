// Has the command line solve each chapter, which gives its numbers and draws its figures.
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import type { Published } from "./static-course.ts";

const PROGRAM = "build/wasm/posterior";
const KEPT = "build/wasm/chapters";

const hashOf = (file: string): string => hash("sha256", readFileSync(file));

/** Solving takes seconds, so the result is kept until the chapter or the program changes. */
async function publish(id: string, program: string, isDraft: boolean): Promise<Published> {
  const source = `src/lessons/${id}.md`;
  const text = hashOf(source);
  const kept = `${KEPT}/${id}.json`;
  const earlier = existsSync(kept) ? JSON.parse(readFileSync(kept, "utf8")) : {};
  if (earlier.text === text && (isDraft || earlier.program === program)) return earlier.chapter;
  const command = [`${PROGRAM}.js`, "check", "--json", source];
  const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1 << 28 });
  const chapter: Published = JSON.parse(stdout);
  writeFileSync(kept, JSON.stringify({ text, program, chapter }));
  return chapter;
}

/** In the course's order. A draft keeps what an earlier program made of a chapter. */
export async function publishedChapters(isDraft: boolean): Promise<Published[]> {
  const contents: { id: string }[] = JSON.parse(readFileSync("src/lessons/contents.json", "utf8"));
  const program = hashOf(`${PROGRAM}.wasm`);
  mkdirSync(KEPT, { recursive: true });
  const chapters: Published[] = [];
  const waiting = contents.entries();
  const worker = async (): Promise<void> => {
    for (const [index, { id }] of waiting) chapters[index] = await publish(id, program, isDraft);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return chapters;
}
