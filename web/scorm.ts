// SCORM 1.2: reports a lesson's score to the course system, and resumes from what that has kept.
import type { Engine } from "./engine.ts";
import { pack, unpack } from "./link.ts";
import type { LabModule } from "./module.ts";

interface Lms {
  LMSInitialize(empty: ""): string;
  LMSGetValue(key: string): string;
  LMSSetValue(key: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** From Session::take("standing"). */
export interface Standing {
  title: string;
  earned: number;
  most: number;
  complete: boolean;
  progress: string;
}

const MOST_SUSPENDED = 4096;
const QUIET_MS = 300;

export function manifestFor(title: string): string {
  const safe = title
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/\p{Cc}/gu, " ");
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="posterior-lab" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>${safe}</title>
<item identifier="exercise" identifierref="lab"><title>${safe}</title></item></organization></organizations>
<resources><resource identifier="lab" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;
}

/** It is on a window above this one, or above its opener. */
function findLms(): Lms | undefined {
  for (const first of [window, window.opener as Window | null]) {
    for (let at = first; at; at = at === at.parent ? null : at.parent) {
      try {
        const { API } = at as unknown as { API?: Lms };
        if (API) return API;
      } catch {
        // A window of another origin.
      }
    }
  }
  return undefined;
}

/** False if there is no course system. The exercise must be open. */
export function connectScorm(module: LabModule, engine: Engine): boolean {
  const lms = findLms();
  if (!lms || String(lms.LMSInitialize("")) !== "true") return false;
  const say = (text: string): void => engine.send({ type: "say", text });
  const student = lms.LMSGetValue("cmi.core.student_id");
  try {
    const kept = lms.LMSGetValue("cmi.suspend_data");
    engine.send({ type: "resume", student, progress: kept && unpack(kept) });
  } catch {
    engine.send({ type: "resume", student, progress: "" });
    say("What the course system kept of your answers cannot be read.");
  }

  let reported = "";
  let timer = 0;
  const report = (): void => {
    timer = 0;
    const text = module.take("standing");
    if (text === reported) return;
    reported = text;
    const { earned, most, complete, progress } = JSON.parse(text) as Standing;
    const set = (key: string, value: string) => lms.LMSSetValue(`cmi.${key}`, value);
    if (most > 0) {
      set("core.score.min", "0");
      set("core.score.max", "100");
      set("core.score.raw", String(Math.round((10_000 * earned) / most) / 100));
    }
    set("core.lesson_status", complete ? "completed" : "incomplete");
    set("core.exit", "suspend");
    const suspended = pack(progress);
    if (suspended.length <= MOST_SUSPENDED) set("suspend_data", suspended);
    else
      say(
        "Your answers are too long for the course system to keep. Save the hand-in before you leave.",
      );
    lms.LMSCommit("");
  };
  let revision = -1;
  engine.listen(({ workRevision }) => {
    if (workRevision !== revision && timer === 0) timer = window.setTimeout(report, QUIET_MS);
    revision = workRevision;
  });
  report();
  addEventListener("pagehide", () => {
    engine.drawNow();
    report();
    lms.LMSFinish("");
  });
  return true;
}
