// A hook that parses the Open dialog's input in a worker while it is edited.

import { useEffect, useMemo, useState } from "preact/hooks";
import { createRunner } from "../engine/modules.ts";
import { Cancelled } from "../engine/runner.ts";
import type { Input } from "../files/draft.ts";
import type { Opened } from "../files/reading.ts";

const TYPING_PAUSE_MS = 200;

/** The previous result stays visible until the next one is ready, to avoid flicker. */
export function useDraftReading({ source, format, hints }: Input) {
  const runner = useMemo(createRunner, []);
  const [outcome, setOutcome] = useState<{ value?: Opened; failure?: unknown }>({});
  useEffect(() => () => runner.stop(), [runner]);
  useEffect(() => {
    if (!source) return setOutcome({});
    let isCurrent = true;
    const read = () =>
      runner.run("read", { source, format, hints: { ...hints, isDraft: true } }).then(
        (value) => isCurrent && setOutcome({ value }),
        (failure) => isCurrent && !(failure instanceof Cancelled) && setOutcome({ failure }),
      );
    const timer = setTimeout(read, hints ? 0 : TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [runner, source, format, hints]);
  return outcome;
}
