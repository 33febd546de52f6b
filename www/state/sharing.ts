// Copies the maze to the clipboard, as a link or as a judge's input.

import { fragment } from "#page";
import { isLocal, linkTo } from "../../js/common/address.ts";
import { canReshape, isNotice } from "../../js/common/describe.ts";
import { copy } from "./clipboard.ts";
import { caseNumber, doc, walking } from "./document.ts";
import { describeFailure, describeWarnings, showError, showMessage } from "./messages.ts";
import { packToShare } from "./packing.ts";
import { words } from "./preferences.ts";
import { pausedStep } from "./timeline.ts";
import { workspace } from "./workspace.ts";

/** Set by the build. */
declare const PUBLIC_URL: string;

const MAX_CHAT_LINK_LENGTH = 2000;

/** A note that the other test cases were not copied, if there are any. */
const onlyThisCase = () => (doc.value.cases.length > 1 ? words.value.onlyCase(caseNumber()) : "");

function iframeFor(link: string) {
  const src = Object.assign(new URL(link), { search: "embed" }).href;
  const frame = Object.assign(document.createElement("iframe"), {
    src,
    title: doc.value.name,
    width: 700,
    height: 450,
  });
  frame.style.cssText = "max-width: 100%; border: 1px solid #8b94a5";
  return frame.outerHTML;
}

async function link() {
  const w = words.value;
  const url = linkTo(PUBLIC_URL || location.href, fragment(await packToShare()));
  const notes = [
    isLocal(url) ? w.linkLocal : w.linkCopied,
    workspace.value ? w.linkHasNoCode : pausedStep.value !== undefined && w.linkHasStep,
    walking.value && w.linkPlays,
    onlyThisCase(),
    url.length > MAX_CHAT_LINK_LENGTH && w.linkLong(w.number(url.length)),
  ];
  const embed = () => copy({ text: iframeFor(url), note: w.embedCopied });
  return { text: url, note: notes.filter(Boolean).join(" "), actions: [{ label: w.copyEmbed, run: embed }] };
}

export async function share() {
  const w = words.value;
  try {
    await copy(link());
  } catch (thrown) {
    // A notice here means that the maze does not fit in a link, so offer a file instead.
    if (!isNotice(thrown)) return showError(thrown);
    const run = async () => (await import("../files/saving.ts")).downloadAs("json").catch(showError);
    showMessage({
      kind: "warning",
      text: describeFailure(thrown),
      actions: [{ label: w.downloadFile, run }],
    });
  }
}

async function judgeInput(problem: string, reshape: boolean) {
  const { exportDocument } = await import("../files/saving.ts");
  const { text, warnings } = await exportDocument(problem, { reshape }, true);
  return { text, note: `${words.value.copied} ${onlyThisCase()} ${describeWarnings(warnings)}` };
}

/** With `reshape`, thin walls become blocked cells, or the reverse, if the problem's input needs that. */
export async function copyAsJudgeInput(problem: string, reshape = false) {
  try {
    await copy(judgeInput(problem, reshape));
  } catch (thrown) {
    if (!canReshape(thrown)) return showError(thrown);
    const actions = [{ label: words.value.reshape, run: () => copyAsJudgeInput(problem, true) }];
    showMessage({ kind: "error", text: describeFailure(thrown), actions });
  }
}
