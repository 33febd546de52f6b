import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fit } from "../canvas/viewport.ts";
import { Button } from "../controls/fields.tsx";
import { SizeFields } from "../controls/SizeFields.tsx";
import { outline } from "../state/document.ts";
import { clear, resize } from "../state/editing.ts";
import { complain } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

export function MazeSize() {
  const w = words.value;
  const { width, height } = outline.value;
  const size = useSignal({ width, height });
  useLayoutEffect(() => {
    size.value = { width, height };
  }, [size, width, height]);
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      resize(size.value.width, size.value.height);
      fit();
    } catch (thrown) {
      complain(thrown);
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SizeFields size={size} />
      <div class="columns">
        <button type="submit">{w.resize}</button>
        <Button onClick={clear}>{w.clear}</Button>
      </div>
    </form>
  );
}
