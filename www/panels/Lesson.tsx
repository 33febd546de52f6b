import { Button } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { lesson } from "../state/document.ts";
import { lanes } from "../state/lanes.ts";
import { lessons } from "../state/later-words.ts";
import { words } from "../state/preferences.ts";
import { jumpToMistake } from "./Result.tsx";

function close() {
  lesson.value = undefined;
}

/** What the example on screen is there to show. */
export function Lesson() {
  const [w, told] = [words.value, lesson.value && lessons.value.examples[lesson.value]];
  if (!told) return null;
  return (
    <div class="lesson">
      <p>
        <strong>{told[0]}</strong> {told[1]}
      </p>
      {lanes[0].recording.value?.fatal !== undefined && (
        <Button onClick={jumpToMistake}>{w.jumpToMistake}</Button>
      )}
      <IconButton icon="close" label={w.closeLesson} onClick={close} />
    </div>
  );
}
