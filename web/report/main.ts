// The entry of course/report.js, which the page loads when a student first adds a figure.
import { Draft } from "../editor/draft.ts";
import { forgetsOnQuitting } from "../safari.ts";
import { blocksOf, emptyReport } from "./report.ts";
import { ReportScreen } from "./screen.ts";

const SAVE_IT = "Before you leave, open it and press “Save as one file”.";
const NOT_KEPT = `This browser is not keeping your report. ${SAVE_IT}`;
const MAY_BE_LOST = `This browser may forget your report when it quits. ${SAVE_IT}`;

window.PosteriorBundles.report = async (host) => {
  const draft = await Draft.open("report", emptyReport());
  const screen = new ReportScreen(host, draft);
  draft.onStorageFailure = () => {
    if (screen.sheet.shown) screen.sheet.say(NOT_KEPT, true);
    else host.engine.send({ type: "say", text: NOT_KEPT });
  };
  let toWarn = forgetsOnQuitting();
  return {
    async act(id, detail) {
      if (id === "report/add") {
        const addition = detail as { figures: Blob; outcome: string };
        screen.append(blocksOf(JSON.parse(await addition.figures.text())));
        const count = draft.value.blocks.filter(({ kind }) => kind === "figure").length;
        addition.outcome = `Added. Your report has ${count} figure${count === 1 ? "" : "s"}.`;
        if (toWarn) host.engine.send({ type: "say", text: MAY_BE_LOST });
        toWarn = false;
        return;
      }
      screen.sheet.show();
      if (id === "report/file") await screen.open(detail as File);
    },
  };
};
