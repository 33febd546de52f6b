// Checking and watching a program, as a worker does them. The page runs the program.

import {
  type CheckOptions,
  checkProgram,
  type Job,
  Puzzle,
  type Run,
  type Site,
  type Stage,
  type WatchedRun,
  Watcher,
} from "#wasm";

/** What the checking loop sends to the page, which answers each list of jobs with their runs. */
export type HostCall = { jobs: Job[] } | { stage: Stage; cases: number };

let watcher: Watcher | undefined;

export const checkJobs = {
  check({ problem, options, port }: { problem: string; options: CheckOptions; port: MessagePort }) {
    const [started, call] = [performance.now(), (message: HostCall) => port.postMessage(message)];
    return checkProgram(problem, options, {
      run: (jobs) =>
        new Promise<Run[]>((resolve) => {
          port.onmessage = ({ data }) => resolve(data);
          call({ jobs });
        }),
      clock: () => (performance.now() - started) / 1000,
      progress: (stage, cases) => call({ stage, cases }),
    });
  },

  inputsToWatch(watched: { problem: string; snapshot: Uint8Array; texts: string[]; inARow: boolean }) {
    const puzzle = Puzzle.restore(watched.snapshot);
    try {
      const next = new Watcher(watched.problem, puzzle, watched.texts, watched.inARow);
      watcher?.free();
      watcher = next;
      return next.inputs();
    } finally {
      puzzle.free();
    }
  },

  readRuns: ({ sites, runs, chosen }: { sites: Site[]; runs: WatchedRun[]; chosen: number }) =>
    watcher?.read(sites, runs, chosen),
};

export type CheckJobs = typeof checkJobs;
