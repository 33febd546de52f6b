// Copies the maze to the clipboard, as a link or as a judge's input.

import { fragment } from "#page";
import { isLocal, linkTo } from "../../js/common/address.ts";
import { canReshape, isNotice } from "../../js/common/describe.ts";
import { copy } from "./clipboard.ts";
import { caseNumber, doc, walking } from "./document.ts";
import { complain, describeFailure, describeWarnings, tell } from "./messages.ts";
import { packToShare } from "./packing.ts";
import { words } from "./preferences.ts";
import { pausedStep } from "./timeline.ts";

/** Set by the build. */
declare const PUBLIC_URL: string;

const CHAT_LIMIT = 2000;

const onlyThisCase = () => (doc.value.cases.length > 1 ? words.value.onlyCase(caseNumber()) : "");

async function link() {
  const [w, url] = [words.value, linkTo(PUBLIC_URL || location.href, fragment(await packToShare()))];
  const notes = [
    isLocal(url) ? w.linkLocal : w.linkCopied,
    pausedStep.value !== undefined && w.linkHasStep,
    walking.value && w.linkPlays,
    onlyThisCase(),
    url.length > CHAT_LIMIT && w.linkLong(w.number(url.length)),
  ];
  return { text: url, note: notes.filter(Boolean).join(" ") };
}

export async function share() {
  const w = words.value;
  try {
    await copy(link());
  } catch (thrown) {
    if (!isNotice(thrown)) return complain(thrown);
    const run = async () => (await import("../files/saving.ts")).downloadAs("json").catch(complain);
    tell({ kind: "warning", text: describeFailure(thrown), actions: [{ label: w.downloadFile, run }] });
  }
}

async function judgeInput(problem: string, reshape: boolean) {
  const { write } = await import("../files/saving.ts");
  const { text, warnings } = await write(problem, { reshape }, true);
  return { text, note: `${words.value.copied} ${onlyThisCase()} ${describeWarnings(warnings)}` };
}

export async function copyAsJudgeInput(problem: string, reshape = false) {
  try {
    await copy(judgeInput(problem, reshape));
  } catch (thrown) {
    if (!canReshape(thrown)) return complain(thrown);
    const actions = [{ label: words.value.reshape, run: () => copyAsJudgeInput(problem, true) }];
    tell({ kind: "error", text: describeFailure(thrown), actions });
  }
}
