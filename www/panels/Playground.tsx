// The playground: the tools, the maze, the side panel and the timeline.

import { onDemand } from "../controls/onDemand.tsx";
import { lesson, walking } from "../state/document.ts";
import { Boards, ViewControls } from "./Boards.tsx";
import { SidePanel } from "./SidePanel.tsx";
import { Timeline } from "./Timeline.tsx";
import { ToolButtons, ToolOptions } from "./Tools.tsx";

const Lesson = onDemand(async () => (await import("../lazy.ts")).Lesson);

export function Playground() {
  return (
    <>
      <ToolButtons layout="tool-rail" />
      <div class="stage">
        {lesson.value && !walking.value && <Lesson />}
        <div class="stage-bar">
          <ToolOptions />
          <ViewControls />
        </div>
        <Boards />
      </div>
      <SidePanel />
      <Timeline />
    </>
  );
}
