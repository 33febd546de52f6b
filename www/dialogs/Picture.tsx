import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Puzzle } from "#core";
import { paintWhole } from "../canvas/thumbnail.ts";
import { Button, SliderField } from "../controls/fields.tsx";
import { openReading, picture } from "../files/reading.ts";
import { fileJob } from "../files/work.ts";
import { describeFailure, describeWarnings } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { useJob } from "./useJob.ts";

function Scan({ name, image, url }: NonNullable<typeof picture.value>) {
  const w = words.value;
  const threshold = useSignal<number | undefined>(undefined);
  const found = useSignal("");
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value, failure } = useJob(
    () => fileJob("scan", { image, threshold: threshold.value }),
    [image, threshold.value],
  );
  useEffect(() => {
    if (failure)
      canvas.current?.getContext("2d")?.clearRect(0, 0, canvas.current.width, canvas.current.height);
    if (!value || !canvas.current) return;
    const puzzle = Puzzle.restore(value.snapshot);
    const { width, height } = puzzle.outline();
    paintWhole(canvas.current, puzzle, 0.7);
    puzzle.free();
    found.value = `${w.pictureFound(width, height, w.number(Math.round(10 * (value.scan?.[1] ?? 1)) / 10))} ${describeWarnings(value.warnings)}`;
  }, [value, failure, w, found]);
  return (
    <>
      <div class="columns pictures">
        <img src={url} alt={w.original} />
        <canvas ref={canvas} width={560} height={560} role="img" aria-label={w.preview} />
      </div>
      <SliderField
        label={w.threshold}
        value={threshold.value ?? value?.scan?.[0] ?? 128}
        least={1}
        most={255}
        onChange={(chosen) => {
          threshold.value = chosen;
        }}
      />
      <p class={failure ? "bad" : "hint"} aria-live="polite">
        {failure ? describeFailure(failure) : found.value || w.working}
      </p>
      <Button
        kind="primary"
        disabled={!value}
        onClick={() => value && openReading({ ...value, warnings: [] }, { name, isOwn: true })}
      >
        {w.usePicture}
      </Button>
    </>
  );
}

export function Picture() {
  return picture.value ? <Scan key={picture.value.url} {...picture.value} /> : null;
}
