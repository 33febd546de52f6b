// The messages between the page and a worker.

export type Progress = (amount: number) => void;

/** A job's last argument is supplied by the worker. */
export type Jobs = Record<string, (input: never, progress: Progress) => unknown>;

export type Request = { module: WebAssembly.Module } | { job: string; input: unknown };

export type Reply = { progress: number } | { result: unknown } | { notice: unknown } | { crash: string };
