import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { COMMANDS, expect, test } from "./lab.ts";

const naiveBayes = (keys: object = {}, train = 10_000) =>
  JSON.stringify({
    version: 1,
    data: { source: "mnist", train },
    models: [{ kind: "bernoulli_nb", ...keys }],
  });

for (const [target, command] of Object.entries(COMMANDS)) {
  test.describe(`the ${target} command line`, () => {
    /** Runs in a folder of the test's own, with no environment. */
    function posterior(args: string[], input = "") {
      const cwd = test.info().outputPath();
      return spawnSync(command[0], [...command.slice(1), ...args], {
        cwd,
        input,
        env: {},
        encoding: "utf8",
      });
    }

    test("--help lists the commands, and its example runs", () => {
      const { status, stdout } = posterior(["--help"]);
      expect(status).toBe(0);
      for (const name of ["run", "figure", "example"])
        expect(stdout).toMatch(new RegExp(`^ +${name} `, "m"));
      const example = /echo '([^']+)'/.exec(stdout)?.[1];
      expect(posterior(["run", "-"], example).status).toBe(0);
    });

    test("run reads a file or standard input", () => {
      mkdirSync(test.info().outputPath("my work"));
      writeFileSync(test.info().outputPath("my work/α.json"), naiveBayes({}, 60_000));
      const runs = [
        posterior(["run", "my work/α.json"]),
        posterior(["run", "-"], naiveBayes({}, 60_000)),
      ];
      for (const { status, stdout, stderr } of runs) {
        expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
        expect(JSON.parse(stdout).models[0].test.accuracy).toBe(0.8427);
      }
    });

    test("bad input exits with 2 and says what is wrong", () => {
      const cases: [string[], string, RegExp][] = [
        [["run", "-"], naiveBayes({ alfa: 1 }), /unknown key "alfa".*"alpha"/],
        [["run", "-"], naiveBayes({ alpha: -1 }), /models\[0\]\.alpha is -1, but must be/],
        [["run", "-"], naiveBayes({ kind: "logistic" }), /needs two classes/],
        [["run", "-"], '{"version": 1,\noops', /not valid JSON.*line 2/],
        [["run", "absent.json"], "", /Cannot read absent\.json/],
        [["run"], "", /FILE/],
        [["figure", "-", "pie"], naiveBayes(), /no figure "pie".*confusion/],
        [["figure", "-", "confusion", "--model", "5"], naiveBayes(), /model/],
      ];
      for (const [args, input, message] of cases) {
        expect(posterior(args, input), `${args} ${input}`).toMatchObject({
          status: 2,
          stdout: "",
          stderr: expect.stringMatching(message),
        });
      }
    });

    test("the example's loss curve ends at the loss in its report", () => {
      const example = posterior(["example"]).stdout;
      const { models } = JSON.parse(posterior(["run", "-"], example).stdout);
      expect(models[0].test.accuracy).toBe(0.8371);
      const rows = posterior(["figure", "-", "loss", "--model", "1"], example)
        .stdout.trim()
        .split("\n");
      expect(rows[0]).toMatch(/^Series,Epoch,/);
      const [series, epoch, loss] = rows[rows.length - 1].split(",");
      expect([series, epoch]).toEqual(["test", "30"]);
      expect(Number(loss)).toBeCloseTo(models[1].test.log_loss, 6);
    });

    test("a report larger than a pipe holds arrives whole at a slow reader", () => {
      // The shell reads a byte at a time, far more slowly than the report is written.
      const script = `"$@" run - | while IFS= read -r line; do printf '%s\\n' "$line"; done`;
      const { stdout } = spawnSync("sh", ["-c", script, "sh", ...command], {
        input: naiveBayes(),
        encoding: "utf8",
      });
      expect(stdout.length).toBeGreaterThan(2 * 65_536);
      expect(JSON.parse(stdout).models[0].parameters.theta.flat()).toHaveLength(7840);
    });
  });
}
