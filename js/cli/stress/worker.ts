// The checking loop, on a thread of its own, so that the command still hears signals while it is busy.

import { parentPort, workerData } from "node:worker_threads";
import { checkThroughPort } from "../../common/programs/checker.ts";
import { loadTools } from "../load.ts";

await loadTools();
try {
  parentPort?.postMessage({ report: await checkThroughPort(workerData) });
} catch (thrown) {
  parentPort?.postMessage({ thrown });
}
