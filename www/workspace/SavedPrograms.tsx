// Lists the programs saved for the problem, including replaced ones and those from other tabs.

import { signal } from "@preact/signals";
import { Disclosure } from "../controls/Disclosure.tsx";
import { SingleClickButton } from "../controls/SingleClickButton.tsx";
import { showMessage } from "../state/messages.ts";
import { formatTime } from "../state/preferences.ts";
import type { SavedProgram } from "../storage/programs.ts";
import { deleteSaved, isInEditor, programs, showSaved } from "./code.ts";
import { switchProgram } from "./session.ts";
import { words } from "./words.ts";

const MAX_CHARACTERS = 80;

const isOpen = signal(false);

/** Finds the first line that some other program lacks, since most solutions start the same way. */
function distinctiveLine({ text }: SavedProgram, all: SavedProgram[]) {
  const lines = text.split("\n").filter((line) => line.trim());
  const own = lines.find((line) => !all.every((other) => `${other.text}\n`.includes(`${line}\n`)));
  return (own ?? lines[0] ?? "").trim().slice(0, MAX_CHARACTERS);
}

function remove(saved: SavedProgram) {
  const actions = [{ label: words.value.restore, run: deleteSaved(saved) }];
  showMessage({ kind: "offer", text: words.value.workspace.programDeleted, actions });
}

export function SavedPrograms() {
  const w = words.value.workspace;
  const all = programs.value;
  if (!all.length) return null;
  return (
    <Disclosure title={w.savedPrograms(all.length)} open={isOpen}>
      <div class="saved-programs">
        {all.map((saved) => (
          <div key={saved.id} class="list-row">
            <button
              type="button"
              class="quiet"
              aria-pressed={isInEditor(saved)}
              onClick={() => isInEditor(saved) || switchProgram(() => showSaved(saved))}
            >
              <samp>{distinctiveLine(saved, all)}</samp>
              <span class="hint">{`${w.lineCount(saved.text.trimEnd().split("\n").length)} · ${formatTime(saved.updated)}`}</span>
            </button>
            <SingleClickButton label={words.value.delete} run={() => remove(saved)} />
          </div>
        ))}
      </div>
    </Disclosure>
  );
}
