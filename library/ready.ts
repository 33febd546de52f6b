import loadWasm, { type InitInput } from "#wasm";

let loading: Promise<void> | undefined;
let ready = false;

export const isReady = () => ready;

/** Loads the module once, however often it is called. A failed load may be tried again. */
export function load(source: () => InitInput | Promise<InitInput> | undefined): Promise<void> {
  const start = async () => {
    const given = await source();
    await loadWasm(given ? { module_or_path: given } : undefined);
    ready = true;
  };
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
