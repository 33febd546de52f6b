// The built-in example mazes, each of which teaches one thing. The message catalogue has their descriptions.

import { type Algorithm, Puzzle } from "#page";
import { thumbnail } from "../canvas/thumbnail.ts";
import { createRunner } from "../engine/modules.ts";
import { fileJob } from "../files/file-job.ts";
import { openReading } from "../files/reading.ts";
import { showError } from "../state/messages.ts";
import { theme, words } from "../state/preferences.ts";
import { RULES } from "./rules.ts";
import { SEARCHES } from "./searches.ts";

export const EXAMPLE_GROUPS = { searches: SEARCHES, rules: RULES };
const EXAMPLES = { ...SEARCHES, ...RULES };

export type ExampleName = keyof typeof EXAMPLES;

/** For each flawed algorithm, an example on which it gives a wrong answer. */
export const COUNTEREXAMPLES: Partial<Record<Algorithm, ExampleName>> = {
  "mark-once": "markOnce",
  "drop-ties": "dropTies",
  "bfs-counting-doors": "countingDoors",
  "one-mark": "rubble",
};

export function openExample(name: ExampleName) {
  const [title] = words.value.lessons.examples[name];
  return fileJob("read", EXAMPLES[name]).then(
    (opened) => openReading(opened, { name: title, lesson: name, needsPlayground: true }),
    showError,
  );
}

async function drawThumbnails() {
  const runner = createRunner();
  const pictures = {} as Record<ExampleName, string>;
  try {
    for (const [name, example] of Object.entries(EXAMPLES)) {
      const puzzle = Puzzle.restore((await runner.run("read", example)).snapshot);
      pictures[name as ExampleName] = thumbnail(puzzle);
      puzzle.free();
    }
    return pictures;
  } finally {
    runner.stop();
  }
}

let drawn: { theme: string; pictures: ReturnType<typeof drawThumbnails> } | undefined;

/** Drawing them starts a worker and reads every example, so they are kept until the theme changes. */
export function exampleThumbnails() {
  if (drawn?.theme !== theme.peek()) {
    drawn = { theme: theme.peek(), pictures: drawThumbnails() };
    drawn.pictures.catch(() => {
      drawn = undefined;
    });
  }
  return drawn.pictures;
}
