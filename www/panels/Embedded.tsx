// The view for a frame in another page: the result, the maze and the timeline. Nothing in it edits the maze.

import "../styles/embedded.css";
import { useEffect } from "preact/hooks";
import { outline, walking } from "../state/document.ts";
import { words } from "../state/preferences.ts";
import { autoSolve, solve } from "../state/solving.ts";
import { Boards } from "./Boards.tsx";
import { Headline } from "./Result.tsx";
import { Timeline } from "./Timeline.tsx";
import { Walking } from "./Walking.tsx";

/** The address changes as the timeline moves, so it is read at the last moment. */
function pointAtPlayground({ currentTarget }: { currentTarget: HTMLAnchorElement }) {
  currentTarget.href = location.pathname + location.hash;
}

export function Embedded() {
  // There is no Solve button.
  useEffect(
    () => void (!walking.value && !autoSolve.value && outline.value.start && solve()),
    [walking.value],
  );
  return (
    <>
      <header>
        {!walking.value && <Headline />}
        <a
          href={location.pathname + location.hash}
          target="_blank"
          rel="noopener"
          onClick={pointAtPlayground}
        >
          {words.value.openInMazelab}
        </a>
      </header>
      <Boards />
      {walking.value ? <Walking /> : <Timeline />}
    </>
  );
}
