// The centre of the page: one or two canvases, with the tool options and view controls above them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { describeAnswer } from "../../js/common/describe.ts";
import { hideCursor, pressCursorKey, showCursor } from "../canvas/cursor.ts";
import { listenToPointers } from "../canvas/gestures.ts";
import { attachPainter } from "../canvas/scene.ts";
import { fit, zoom } from "../canvas/viewport.ts";
import { IconButton } from "../controls/Icon.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { firstMeasure, formatCell, lesson, outline, undoable, walking } from "../state/document.ts";
import { redo, undo } from "../state/editing.ts";
import { comparison, type Pane, panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { pointer } from "../state/tools.ts";
import { ToolOptions } from "./ToolRail.tsx";

const Lesson = onDemand(async () => (await import("../lazy.ts")).Lesson);

export const ZOOM_STEP = 1.5;

function Caption({ pane }: { pane: Pane }) {
  const result = pane.result.value;
  if (!comparison.value || !result) return null;
  return (
    <p class="caption">
      <strong>{result.algorithm}</strong> {describeAnswer(words.value, result, firstMeasure.value)}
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
  const isInside = at && at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
  return (
    <span class="coordinates" aria-live={at?.byKeyboard ? "polite" : "off"}>
      {isInside
        ? formatCell([Math.floor(at.x), Math.floor(at.y)])
        : `${width}×${height / floors}${floors > 1 ? `×${floors}` : ""}`}
    </span>
  );
}

export function Stage() {
  const w = words.value;
  return (
    <div class="stage">
      {lesson.value && !walking.value && <Lesson />}
      <div class="stage-bar">
        <ToolOptions />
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
      </div>
      <div class="boards">
        <Board pane={panes[0]} />
        {comparison.value && <Board pane={panes[1]} />}
      </div>
    </div>
  );
}
