import type { Cause } from "#wasm";
import type { en } from "./en/index.ts";

/** English sets the shape, so a string that another language lacks is a type error. */
export type Words = typeof en;

export type Causes = { [Code in Cause["code"]]: (cause: Extract<Cause, { code: Code }>) => string };
