// Keeps this tab's last check across a reload. A failing input may have megabytes, so the check is in IndexedDB,
// and session storage holds only its key. It is a cache: without it, the user presses Check again.

import { batch, effect } from "@preact/signals";
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Repair } from "#tools";
import { type Diagnostic, SourceError } from "../../js/runner/program.ts";
import { readText, writeText } from "../storage/web-storage.ts";
import { activity } from "./activity.ts";
import { problem } from "./code.ts";
import { fixSearch } from "./fixing.ts";
import { waitForEdit } from "./maze-run.ts";
import { type Checked, isCauseShown, result } from "./result.ts";
import { reference } from "./sources.ts";

/** There is room for the checks of this many tabs. */
const MAX_KEPT = 12;

interface Kept {
  /** What the check depends on besides the code. */
  basis: string;
  found: Checked | { text: string; diagnostic: Diagnostic };
  repair: Repair | undefined;
}

/** The address of this file changes with each release, whose reports may have another shape. */
const basisNow = () => JSON.stringify([import.meta.url, problem.peek()?.id, reference.peek()?.text]);

let opened: ReturnType<typeof createStore> | undefined;

function store() {
  opened ??= createStore("mazelab-checks", "checks");
  return opened;
}

/** Keys sort by time. */
const newKey = () => `${Date.now()} ${Math.random()}`;
let key = readText("sessionStorage", "keptCheck") ?? "";

async function keep(kept: Kept | undefined) {
  const replaced = key;
  key = kept ? newKey() : "";
  writeText("sessionStorage", "keptCheck", key);
  if (kept) await set(key, kept, store());
  const others = (await keys<string>(store())).filter((one) => one !== replaced);
  await delMany([replaced, ...others.slice(0, -MAX_KEPT)], store());
}

function toKeep(): Kept | undefined {
  const last = result.value;
  const search = fixSearch.value;
  const repair = search?.state === "finished" ? search.repair : undefined;
  if (last && "report" in last) return { basis: basisNow(), found: last, repair };
  if (!(last?.thrown instanceof SourceError)) return undefined;
  return { basis: basisNow(), found: { text: last.text, diagnostic: last.thrown.diagnostic }, repair };
}

/** It starts as if there were no check, so that the one from before a reload is not deleted. */
let written: Kept | undefined;

effect(() => {
  const kept = toKeep();
  if (kept?.found === written?.found && kept?.repair === written?.repair) return;
  written = kept;
  keep(kept).catch(() => {});
});

effect(() => {
  if (result.value) writeText("sessionStorage", "isCauseShown", isCauseShown.value ? "yes" : "");
});

const readKept = async () => get<Kept>(key, store());

/** Shows the check from before the reload, if it was of the current problem. No code runs. */
export async function restoreCheck() {
  const kept = key ? await readKept().catch(() => undefined) : undefined;
  if (kept?.basis !== basisNow() || result.value || activity.value) return;
  const { found, repair } = kept;
  written = kept;
  batch(() => {
    isCauseShown.value = readText("sessionStorage", "isCauseShown") !== null;
    result.value =
      "report" in found ? found : { text: found.text, thrown: new SourceError(found.diagnostic) };
    fixSearch.value = repair && { state: "finished", repair };
    waitForEdit();
  });
}
