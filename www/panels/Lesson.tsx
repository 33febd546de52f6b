// The note above the canvas that explains the current example.

import "../styles/lesson.css";
import { batch } from "@preact/signals";
import { Button } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { lesson } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { explainStep } from "../state/inspecting.ts";
import { panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { solve } from "../state/solving.ts";
import { jumpToMistake } from "./Result.tsx";

function close() {
  lesson.value = undefined;
}

/** These examples open with a correct search, but teach why one visited flag per cell is not enough. */
const VISITED_FLAG_LESSONS: (typeof lesson.value)[] = ["keys", "everyKey"];

/** Switches to the flawed search with one visited flag per cell, and jumps to the step where it goes wrong. */
function showMistake() {
  batch(() => {
    explainStep();
    editQuestion({ algorithm: "one-mark" });
    solve("mistake");
  });
}

export function Lesson() {
  const w = words.value;
  const text = lesson.value && w.lessons.examples[lesson.value];
  if (!text) return null;
  const [title, about] = text;
  const hasMistake = panes[0].recording.value?.losingStep !== undefined;
  return (
    <div class="lesson">
      <p>
        <strong>{title}</strong> {about}
      </p>
      {hasMistake ? (
        <Button onClick={jumpToMistake}>{w.jumpToMistake}</Button>
      ) : (
        VISITED_FLAG_LESSONS.includes(lesson.value) && (
          <Button onClick={showMistake}>{words.value.study.showMistake}</Button>
        )
      )}
      <IconButton icon="close" label={w.closeLesson} onClick={close} />
    </div>
  );
}
