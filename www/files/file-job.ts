// Runs file jobs in a worker, with a progress bar and a Cancel button.

import type { FileJobs } from "../engine/file-jobs.ts";
import { createRunner } from "../engine/modules.ts";
import type { Runner } from "../engine/runner.ts";
import { task } from "../state/messages.ts";

/** Each job gets its own worker, since wasm memory never shrinks. A new job cancels the previous one. */
export async function fileJob<Name extends keyof FileJobs>(
  name: Name,
  input: Parameters<FileJobs[Name]>[0],
): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
  task.peek()?.cancel();
  const runner = createRunner() as Runner<FileJobs>;
  const cancel = () => runner.stop();
  task.value = { cancel };
  try {
    return await runner.run(name, input, (fraction) => {
      task.value = { fraction, cancel };
    });
  } finally {
    runner.stop();
    if (task.peek()?.cancel === cancel) task.value = undefined;
  }
}
