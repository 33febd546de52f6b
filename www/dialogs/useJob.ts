import { useEffect, useState } from "preact/hooks";
import { Cancelled } from "../engine/runner.ts";

/** The outcome of a job that runs again whenever its inputs change. Empty while it runs. */
export function useJob<T>(job: () => Promise<T>, inputs: unknown[]) {
  const [outcome, setOutcome] = useState<{ inputs?: unknown[]; value?: T; failure?: unknown }>({});
  useEffect(() => {
    job().then(
      (value) => setOutcome({ inputs, value }),
      (failure) => failure instanceof Cancelled || setOutcome({ inputs, failure }),
    );
  }, inputs);
  return inputs.every((input, index) => outcome.inputs && input === outcome.inputs[index]) ? outcome : {};
}
