// The result of the last check, and whether it is still about the code and the maze on screen.

import { computed, signal } from "@preact/signals";
import type { Recording } from "../../js/runner/recording.ts";
import type { Submission } from "../../js/runner/source.ts";
import { caseKey, isDrawing, revision } from "../state/document.ts";
import { code } from "./code.ts";

/** A finished check. It is plain data, so that it can be stored and shown again without running any code. */
export interface Checked extends Recording {
  /** The code that was checked. */
  text: string;
  /** The `caseKey` of the maze that was on screen when the check ended. `traces` are the program's runs on it. */
  mazeKey: string;
  /** True if the program is correct only where `long` has 64 bits. */
  needsWideLong: boolean;
  /** What the page built. It is absent if the `mazelab` command made the check. */
  built?: { program: Submission; reference: Submission | undefined };
}

/** `thrown` says why there is no verdict, such as a compile error or a press of Cancel. */
export const result = signal<Checked | { text: string; thrown: unknown } | undefined>(undefined);

export const checked = computed(() => (result.value && "report" in result.value ? result.value : undefined));

/** The cause and its line are a hint that the user asks for, so that a student can first look for the bug. */
export const isCauseShown = signal(false);

/** True while the editor still holds the code that was checked. */
export const isCurrent = computed(() => result.value?.text === code.value.text);

/** True if the maze of the last check has been edited or replaced. */
export const isOnOtherMaze = computed(() => {
  void revision.value;
  return checked.value !== undefined && (isDrawing.value || caseKey() !== checked.value.mazeKey);
});
