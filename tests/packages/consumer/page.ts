// A page's use of the npm package. It is compiled, to try the element's types, and never run.
import "posterior-lab";
import type { Experiment } from "posterior-lab";

const experiment: Experiment = { version: 1, data: { source: "mnist" } };
const lab = document.createElement("posterior-lab");
lab.addEventListener("progress", ({ detail }) => detail.share?.toFixed(2));
lab.addEventListener("result", ({ detail }) => detail.report?.models[0]?.test.accuracy?.toFixed(2));
lab.run(experiment).then((report) => report.data.classes.join());

// @ts-expect-error: an experiment has data.
lab.load({ version: 1 });
// @ts-expect-error: a share is no text.
lab.addEventListener("progress", ({ detail }) => detail.share?.trim());
