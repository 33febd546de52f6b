// Jobs for the file worker, with a progress bar that can cancel them.

import type { FileJobs } from "../engine/file-jobs.ts";
import { toolsRunner } from "../engine/modules.ts";
import type { Runner } from "../engine/runner.ts";
import { task } from "../state/messages.ts";

/** Each job gets a worker of its own, since wasm never gives memory back. A newer job cancels an older. */
export async function fileJob<Name extends keyof FileJobs>(
  name: Name,
  input: Parameters<FileJobs[Name]>[0],
): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
  task.peek()?.cancel();
  const runner = toolsRunner() as Runner<FileJobs>;
  const cancel = () => runner.stop();
  task.value = { cancel };
  try {
    return await runner.run(name, input, (share) => {
      task.value = { share, cancel };
    });
  } finally {
    runner.stop();
    if (task.peek()?.cancel === cancel) task.value = undefined;
  }
}
