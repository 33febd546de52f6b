// The entry point of the page's workers.

import load from "#tools";
import { checkJobs } from "./check-jobs.ts";
import { fileJobs } from "./file-jobs.ts";
import { problemJobs } from "./problem-jobs.ts";
import { searchJobs } from "./search-jobs.ts";
import { serve } from "./serve.ts";

serve(load, { ...searchJobs, ...fileJobs, ...problemJobs, ...checkJobs });
