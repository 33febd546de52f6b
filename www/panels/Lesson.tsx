// The note above the canvas that explains the current example.

import "../styles/lesson.css";
import { batch } from "@preact/signals";
import { inspecting } from "../canvas/scene.ts";
import { Button } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { lesson } from "../state/document.ts";
import { ask } from "../state/editing.ts";
import { lanes } from "../state/lanes.ts";
import { words } from "../state/preferences.ts";
import { solve } from "../state/solving.ts";
import { jumpToMistake } from "./Result.tsx";

function close() {
  lesson.value = undefined;
}

/** These examples open with a correct search, but teach why one visited flag per cell is not enough. */
const MISLEAD_ONE_MARK: (typeof lesson.value)[] = ["keys", "everyKey"];

function showMistake() {
  batch(() => {
    inspecting.value = true;
    ask({ algorithm: "one-mark" });
    solve("mistake");
  });
}

export function Lesson() {
  const [w, told] = [words.value, lesson.value && words.value.lessons.examples[lesson.value]];
  if (!told) return null;
  return (
    <div class="lesson">
      <p>
        <strong>{told[0]}</strong> {told[1]}
      </p>
      {lanes[0].recording.value?.fatal !== undefined ? (
        <Button onClick={jumpToMistake}>{w.jumpToMistake}</Button>
      ) : (
        MISLEAD_ONE_MARK.includes(lesson.value) && (
          <Button onClick={showMistake}>{words.value.study.showMistake}</Button>
        )
      )}
      <IconButton icon="close" label={w.closeLesson} onClick={close} />
    </div>
  );
}
