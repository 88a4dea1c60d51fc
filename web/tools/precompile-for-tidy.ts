// Compiles each precompiled header of a g++ build again with clang, which prefers a .pch file to
// the .gch beside it: node precompile-for-tidy.ts BUILD_FOLDER
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

const commands: { command: string; directory: string }[] = JSON.parse(
  readFileSync(`${process.argv[2]}/compile_commands.json`, "utf8"),
);
const PRECOMPILING = /^\S+ (.* -x c\+\+-header) -include (.*) -o .*\.gch"? -c /;

for (const { command, directory } of commands) {
  const [, flags, header] = PRECOMPILING.exec(command) ?? [];
  if (!header) continue;
  const clang = "clang --driver-mode=g++ -w -fpch-instantiate-templates";
  execSync(`${clang} ${flags} ${header} -o ${header}.pch`, { cwd: directory, stdio: "inherit" });
}
