import { fragment } from "#core";
import { isLocal, linkTo } from "../../common/address.ts";
import { isNotice } from "../../common/describe.ts";
import { pack } from "./keeping.ts";
import { complain, copyText, describeFailure, tell } from "./messages.ts";
import { words } from "./preferences.ts";
import { pausedStep } from "./timeline.ts";

/** Set by the build. */
declare const PUBLIC_URL: string;

const CHAT_LIMIT = 2000;

export async function share() {
  const w = words.value;
  try {
    const url = linkTo(PUBLIC_URL || location.href, fragment(await pack()));
    const notes = [
      isLocal(url) ? w.linkLocal : w.linkCopied,
      pausedStep.value !== undefined && w.linkHasStep,
      url.length > CHAT_LIMIT && w.linkLong,
    ];
    await copyText(url, notes.filter(Boolean).join(" "));
  } catch (thrown) {
    if (!isNotice(thrown)) return complain(thrown);
    const run = async () => (await import("../files/saving.ts")).downloadAs("json").catch(complain);
    tell({ kind: "warning", text: describeFailure(thrown), actions: [{ label: w.downloadFile, run }] });
  }
}
