// window.posterior; docs/experiments.md describes it.
import type { Engine } from "./engine.ts";
import { linkTo } from "./link.ts";
import type { LabModule } from "./module.ts";
import type { Activity, Events } from "./protocol.ts";

export type Experiment = Record<string, unknown>;
export type Report = Record<string, unknown>;

export interface PosteriorApi {
  /** Kept once the first trained model is on screen. */
  ready: Promise<void>;
  /** Carries an experiment out. The screen stays as it is. */
  run(experiment: Experiment | string, onProgress?: (activity: Activity) => void): Promise<Report>;
  /** Shows an experiment; kept once its first results are on screen. */
  load(experiment: Experiment | string): Promise<void>;
  /** What is on screen, with every default filled in. */
  experiment(): Experiment;
  link(): string;
}

declare global {
  interface Window {
    posterior: PosteriorApi;
  }
}

export interface Lab {
  module: LabModule;
  engine: Engine;
  /** Why nothing can be shown, if so. run() works all the same. */
  screenFailure?: Error;
}

function asText(experiment: Experiment | string): string {
  return typeof experiment === "string" ? experiment : (JSON.stringify(experiment) ?? "");
}

/** Settles when `check` gives something other than undefined, or throws. */
function until<T>(engine: Engine, check: (events: Events) => T | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = engine.listen((events) => {
      try {
        const result = check(events);
        if (result === undefined) return;
        resolve(result);
      } catch (error) {
        reject(error);
      }
      stop();
    });
  });
}

export function createApi(starting: Promise<Lab>): PosteriorApi {
  let started: Lab | undefined;
  let runs = 0;
  const moduleNow = (): LabModule => {
    if (!started) throw new Error("The lab has not started yet: wait for posterior.ready.");
    return started.module;
  };

  // A failed download can be retried on screen, so it does not break this promise.
  const ready = starting.then(async (lab) => {
    started = lab;
    if (lab.screenFailure) throw lab.screenFailure;
    await until(lab.engine, (events) => events.showingResults || undefined);
  });
  ready.catch(() => {});

  return {
    ready,
    async run(experiment, onProgress) {
      const text = asText(experiment);
      const { engine } = await starting;
      const id = ++runs;
      engine.send({ type: "run", id, experiment: text });
      const { report, error } = await until(engine, (events) => {
        const activity = onProgress && events.running.find((run) => run.id === id);
        if (activity) onProgress(activity);
        return events.finished.find((run) => run.id === id);
      });
      if (report === undefined) throw new Error(error);
      return JSON.parse(report) as Report;
    },
    async load(experiment) {
      const text = asText(experiment);
      const { engine, module, screenFailure } = await starting;
      if (screenFailure) throw screenFailure;
      const before = module.experiment();
      engine.send({ type: "load", experiment: text });
      const problem = await until(
        engine,
        (events) => events.problem ?? (events.showingResults ? "" : undefined),
      );
      if (!problem) return;
      engine.send({ type: "load", experiment: before });
      throw new Error(problem);
    },
    experiment: () => JSON.parse(moduleNow().experiment()) as Experiment,
    link: () => linkTo(moduleNow().exercise()),
  };
}
