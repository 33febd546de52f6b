// Says why a program could not be checked.

import type { Language } from "#tools";
import { LANGUAGES } from "../../js/runner/languages.ts";
import { SourceError } from "../../js/runner/program.ts";
import { BadReference } from "../../js/runner/reference.ts";
import { Button } from "../controls/fields.tsx";
import { Cancelled } from "../engine/runner.ts";
import { download } from "../files/saving.ts";
import { compilerManifest, DownloadFailed, NotInstalled } from "../programs/downloads.ts";
import { TimedOut } from "../programs/sandbox.ts";
import { copy } from "../state/clipboard.ts";
import { describeFailure } from "../state/messages.ts";
import { code, problem } from "./code.ts";
import { truncate } from "./differences.ts";
import {
  languageOf,
  NeedsCommand,
  reference,
  referenceLanguage,
  UnknownLanguage,
  UnknownReference,
} from "./sources.ts";
import { words } from "./words.ts";

const fileName = (stem: string, language: Language) =>
  `${language === "java" ? stem : stem.toLowerCase()}${LANGUAGES[language].extensions[0]}`;

/** For a language that the page cannot run, shows the `mazelab` command and offers the files that it needs. */
function CommandToRun({ language }: { language: Language }) {
  const w = words.value.workspace;
  const target = problem.value;
  const source = fileName("Main", languageOf(code.value) ?? language);
  const referenceFile = referenceLanguage.value && fileName("Reference", referenceLanguage.value);
  const problemFile = "problem.toml";
  const flags = referenceFile ? `--reference ${referenceFile} --open` : "--open";
  const command = `mazelab stress ${target?.name ?? problemFile} ${source} ${flags}`;
  const files = { [source]: code.value.text };
  if (referenceFile) files[referenceFile] = reference.value?.text ?? "";
  // Only a built-in problem has a name. A user's own problem must be downloaded as a file.
  if (!target?.name) files[problemFile] = target?.text ?? "";
  return (
    <div class="outcome" data-verdict="unsupported">
      <h2>{w.noVerdict.unsupported}</h2>
      <p>{w.useCommand(LANGUAGES[language].label)}</p>
      <pre>{command}</pre>
      <div class="row">
        <Button onClick={() => copy({ text: command })}>{words.value.copy}</Button>
        {Object.entries(files).map(([name, text]) => (
          <Button
            key={name}
            onClick={() => download(new Blob([text]), name)}
          >{`${words.value.download} ${name}`}</Button>
        ))}
      </div>
      <p class="hint">{w.getCommand}</p>
    </div>
  );
}

export function explanationOf(thrown: unknown) {
  const w = words.value.workspace;
  if (thrown instanceof SourceError || thrown instanceof BadReference) {
    const { line, message } = thrown.diagnostic;
    return line ? w.atLine(line, message) : message;
  }
  if (thrown instanceof UnknownLanguage) return code.value.text.trim() ? w.unknownLanguage : w.noCode;
  if (thrown instanceof UnknownReference)
    return reference.value?.text.trim()
      ? words.value.reference.unknownLanguage
      : words.value.reference.missing;
  if (thrown instanceof NotInstalled) return w.notInstalled(compilerManifest.install);
  if (thrown instanceof DownloadFailed) return w.downloadFailed;
  if (thrown instanceof TimedOut) return w.compilerHung;
  return describeFailure(thrown);
}

export function NoVerdict({ thrown }: { thrown: unknown }) {
  const w = words.value.workspace;
  if (thrown instanceof Cancelled)
    return (
      <div class="outcome">
        <h2>{w.cancelled}</h2>
        <p>{w.cancelledAbout}</p>
      </div>
    );
  if (thrown instanceof NeedsCommand) return <CommandToRun language={thrown.language} />;
  const diagnostic = thrown instanceof SourceError ? thrown.diagnostic : undefined;
  const { kind = "unchecked", line } = diagnostic ?? {};
  // The reference's line is not one of the editor's, so it is not marked there.
  const ofReference = thrown instanceof BadReference ? thrown.diagnostic : undefined;
  const details = (diagnostic ?? ofReference)?.details;
  return (
    <div class="outcome" data-verdict={kind} data-line={line}>
      <h2 class={kind === "compile-error" ? "bad" : undefined}>{w.noVerdict[kind]}</h2>
      {ofReference && <p class="bad">{words.value.reference.cannotRun[ofReference.kind]}</p>}
      <p class={line ? "fault" : "explanation"} data-line={line}>
        {explanationOf(thrown)}
      </p>
      {details && <pre>{truncate(details)}</pre>}
      {kind === "unsupported" && <p class="hint">{w.unsupported}</p>}
    </div>
  );
}
