// The centre of the page: one or two canvases, with the tool options and view controls above them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { describeAnswer } from "../../js/common/describe.ts";
import { hideCursor, pressCursorKey, showCursor } from "../canvas/cursor.ts";
import { listenToPointers } from "../canvas/gestures.ts";
import { keepPainted } from "../canvas/scene.ts";
import { fit, zoom } from "../canvas/viewport.ts";
import { IconButton } from "../controls/Icon.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { firstMeasure, lesson, outline, place, undoable, walking } from "../state/document.ts";
import { redo, undo } from "../state/editing.ts";
import { type Lane, lanes, rival } from "../state/lanes.ts";
import { words } from "../state/preferences.ts";
import { pointer } from "../state/tools.ts";
import { ToolOptions } from "./ToolRail.tsx";

const Lesson = onDemand(async () => (await import("../later.ts")).Lesson);

export const ZOOM_STEP = 1.5;

function Caption({ lane }: { lane: Lane }) {
  const result = lane.result.value;
  if (!rival.value || !result) return null;
  return (
    <p class="caption">
      <strong>{result.algorithm}</strong> {describeAnswer(words.value, result, firstMeasure.value)}
    </p>
  );
}

function Board({ lane }: { lane: Lane }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isMain = lane === lanes[0];
  useLayoutEffect(() => {
    if (!canvas.current) return;
    listenToPointers(canvas.current, lane);
    return keepPainted(canvas.current, lane);
  }, [lane]);
  return (
    <div class="board">
      <canvas
        ref={canvas}
        role={isMain ? "application" : "img"}
        aria-label={
          isMain ? (walking.value ? words.value.walkHint : words.value.canvas) : words.value.rivalCanvas
        }
        tabIndex={isMain ? 0 : undefined}
        onKeyDown={pressCursorKey}
        onFocus={showCursor}
        onBlur={hideCursor}
      />
      <Caption lane={lane} />
    </div>
  );
}

function Coordinates() {
  const [at, { width, height, floors }] = [pointer.value, outline.value];
  const isInside = at && at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
  return (
    <span class="coordinates" aria-live={at?.byKeyboard ? "polite" : "off"}>
      {isInside
        ? place([Math.floor(at.x), Math.floor(at.y)])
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
        <Board lane={lanes[0]} />
        {rival.value && <Board lane={lanes[1]} />}
      </div>
    </div>
  );
}
