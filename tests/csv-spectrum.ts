// Holds a command line to the csv-spectrum suite: node csv-spectrum.ts FOLDER PROGRAM...
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Inspection {
  columns: { name: string }[];
  first_rows: string[][];
}

const [folder, program, ...first] = process.argv.slice(2);
const files = readdirSync(join(folder, "csvs"));
assert.notEqual(files.length, 0);
for (const file of files) {
  const args = [...first, "inspect", "--json", join(folder, "csvs", file)];
  const found: Inspection = JSON.parse(execFileSync(program, args, { encoding: "utf8" }));
  const rows = found.first_rows.map((cells) =>
    Object.fromEntries(found.columns.map(({ name }, c) => [name, cells[c]])),
  );
  const expected = readFileSync(join(folder, "json", file.replace(/csv$/, "json")), "utf8");
  assert.deepEqual(rows, JSON.parse(expected));
}
console.log(`csv-spectrum: ${files.length} passed, 0 failed`);
