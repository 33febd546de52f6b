// The worker's side of `Runner`: loads the wasm module that it is sent, then runs jobs on request.

import type { Jobs, Reply, Request } from "./protocol.ts";

/** Collects the buffers of the typed arrays in a result, so that they are transferred and not copied. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

export function serve(
  load: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
  jobs: Jobs,
) {
  const reply = (message: Reply) => postMessage(message, { transfer: [...new Set(buffersIn(message))] });
  let loaded: Promise<unknown> | undefined;
  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    if ("module" in data) {
      loaded = load({ module_or_path: data.module });
      return;
    }
    try {
      await loaded;
      reply({ result: await jobs[data.job]?.(data.input as never, (progress) => reply({ progress })) });
    } catch (thrown) {
      reply(thrown instanceof Error ? { crash: thrown.message } : { notice: thrown });
    }
  });
}
