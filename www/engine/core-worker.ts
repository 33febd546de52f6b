import load, { Puzzle } from "#core";
import { searchJobs } from "./search-jobs.ts";
import { serve } from "./serve.ts";

serve(load, searchJobs(Puzzle.restore));
