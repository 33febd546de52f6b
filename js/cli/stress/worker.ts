// Runs the checking loop on its own thread, so that the main thread can still handle signals.

import { parentPort, workerData } from "node:worker_threads";
import { checkThroughPort } from "../../common/programs/checker.ts";
import { loadTools } from "../load.ts";

await loadTools();
try {
  parentPort?.postMessage({ report: await checkThroughPort(workerData) });
} catch (thrown) {
  parentPort?.postMessage({ thrown });
}
