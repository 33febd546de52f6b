// The panel section that resizes or clears the maze.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "#page";
import { fit } from "../canvas/viewport.ts";
import { Button, NumberField } from "../controls/fields.tsx";
import { SizeFields } from "../controls/SizeFields.tsx";
import { outline } from "../state/document.ts";
import { clear, resize } from "../state/editing.ts";
import { showError, showMessage } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

const MAX_ROWS = 4096;

export function MazeSize() {
  const w = words.value;
  const { width, floors } = outline.value;
  // The floors (storeys) lie one below another in one grid.
  const height = outline.value.height / floors;
  const size = useSignal({ width, height });
  const floorCount = useSignal(floors);
  useLayoutEffect(() => {
    size.value = { width, height };
    floorCount.value = floors;
  }, [size, floorCount, width, height, floors]);
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      const isCutOff = ([x, y]: Point) =>
        x >= size.value.width || y % height >= size.value.height || y >= height * floorCount.value;
      const { ends = [], planeCorner } = outline.value;
      // A maze on an open plane is cropped from its top.
      const fromOrigin = ([x, y]: Point): Point => [x, planeCorner ? height - 1 - y : y];
      const movesAnEnd = ends.map(fromOrigin).some(isCutOff);
      resize(size.value.width, size.value.height, floorCount.value);
      if (movesAnEnd) showMessage({ kind: "note", text: w.endsMoved });
      fit();
    } catch (thrown) {
      showError(thrown);
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SizeFields size={size} />
      <NumberField
        label={w.rules.floors.label}
        value={floorCount.value}
        min={1}
        max={Math.floor(MAX_ROWS / size.value.height)}
        onChange={(count = 1) => {
          floorCount.value = count;
        }}
      />
      <div class="columns">
        <button type="submit">{w.resize}</button>
        <Button onClick={clear}>{w.clear}</Button>
      </div>
    </form>
  );
}
