import { useSignal, useSignalEffect } from "@preact/signals";
import { Button } from "../controls/fields.tsx";
import { SizeFields } from "../controls/SizeFields.tsx";
import { words } from "../state/preferences.ts";
import { edit, outline } from "../state/sheet.ts";

export function MazeSize() {
  const w = words.value;
  const size = useSignal<{ width: number; height: number }>(outline.peek());
  useSignalEffect(() => {
    size.value = outline.value;
  });
  const resize = (event: Event) => {
    event.preventDefault();
    edit((editor, puzzle) => void editor.resize(puzzle, size.value.width, size.value.height));
  };
  return (
    <form class="stack" onSubmit={resize}>
      <SizeFields size={size} />
      <div class="columns">
        <button type="submit">{w.resize}</button>
        <Button onClick={() => edit((editor, puzzle) => void editor.clear(puzzle))}>{w.clear}</Button>
      </div>
    </form>
  );
}
