// Searches in the page's own module, which takes only those that are over at once. A first answer then
// needs no worker.

import { Puzzle } from "#core";
import type { Runner } from "./runner.ts";
import { type SearchJobs, searchJobs } from "./search-jobs.ts";

export type Searcher = Pick<Runner<SearchJobs>, "run" | "settle" | "stop" | "isBusy">;

const jobs = searchJobs(Puzzle.restore);

export const inPage: Searcher = {
  run: async (job, input) => jobs[job](input as never, () => {}) as never,
  settle: async () => {},
  stop() {},
  isBusy: false,
};
