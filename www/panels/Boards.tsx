// One or two canvases, and the controls that undo an edit or change the view.

import { useLayoutEffect, useRef } from "preact/hooks";
import { describeAnswer } from "../../js/common/describe.ts";
import { hideCursor, pressCursorKey, showCursor } from "../canvas/cursor.ts";
import { listenToPointers } from "../canvas/gestures.ts";
import { attachPainter } from "../canvas/scene.ts";
import { fit, zoom } from "../canvas/viewport.ts";
import { IconButton } from "../controls/Icon.tsx";
import { firstMeasure, formatCell, isInMaze, outline, undoable, walking } from "../state/document.ts";
import { redo, undo } from "../state/editing.ts";
import { comparison, type Pane, panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { pointer } from "../state/tools.ts";
import { workspace } from "../state/workspace.ts";

export const ZOOM_STEP = 1.5;

function Caption({ pane }: { pane: Pane }) {
  const result = pane.result.value;
  if (!comparison.value || !result) return null;
  return (
    <p class="caption">
      <strong>{words.value.algorithmName(result.algorithm)}</strong>{" "}
      {describeAnswer(words.value, result, firstMeasure.value)}
    </p>
  );
}

function Board({ pane }: { pane: Pane }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isMain = pane === panes[0];
  useLayoutEffect(() => {
    if (!canvas.current) return;
    listenToPointers(canvas.current, pane);
    return attachPainter(canvas.current, pane);
  }, [pane]);
  return (
    <div class="board">
      <canvas
        ref={canvas}
        role={isMain ? "application" : "img"}
        aria-label={
          isMain ? (walking.value ? words.value.walkHint : words.value.canvas) : words.value.comparisonCanvas
        }
        tabIndex={isMain ? 0 : undefined}
        onKeyDown={pressCursorKey}
        onFocus={showCursor}
        onBlur={hideCursor}
      />
      <Caption pane={pane} />
    </div>
  );
}

function Coordinates() {
  const at = pointer.value;
  const { width, height, floors } = outline.value;
  const size = `${width}×${height / floors}${floors > 1 ? `×${floors}` : ""}`;
  return (
    <span class="coordinates" aria-live={at?.byKeyboard ? "polite" : "off"}>
      {/* The checker gives sizes as rows × columns, which this would contradict. */}
      {at && isInMaze(at.x, at.y)
        ? formatCell([Math.floor(at.x), Math.floor(at.y)])
        : !workspace.value && size}
    </span>
  );
}

export function ViewControls() {
  const w = words.value;
  return (
    <div class="view-controls">
      <Coordinates />
      <IconButton
        icon="undo"
        label={w.undo}
        disabled={!undoable.value.undo || walking.value}
        onClick={undo}
      />
      <IconButton
        icon="redo"
        label={w.redo}
        disabled={!undoable.value.redo || walking.value}
        onClick={redo}
      />
      <IconButton icon="minus" label={w.zoomOut} onClick={() => zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label={w.zoomIn} onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon="fit" label={w.fit} onClick={fit} />
    </div>
  );
}

export function Boards() {
  return (
    <div class="boards">
      <Board pane={panes[0]} />
      {comparison.value && <Board pane={panes[1]} />}
    </div>
  );
}
