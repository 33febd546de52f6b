// The dialog for checking a program in any language: the user runs it on our input and pastes its output.
//
// A seed gives one or more inputs for a problem, and `index` chooses one of them. A *sample* is that input
// with its test cases and their expected outputs. The user has *taken* an input once they have copied or
// downloaded it.

import { signal } from "@preact/signals";
import { Puzzle } from "#page";
import type { OutputComparison, ProblemData } from "#tools";
import { Button, NumberField } from "../controls/fields.tsx";
import type { ProblemJobs } from "../engine/problem-jobs.ts";
import { download } from "../files/saving.ts";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { copy } from "../state/clipboard.ts";
import type { Case } from "../state/document.ts";
import { describeFailure, dialog } from "../state/messages.ts";
import { openDocument } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { problemJob, problemOnScreen, problemWithId } from "../state/problems.ts";
import { readText, writeText } from "../storage/web-storage.ts";
import { Card } from "./Card.tsx";
import { findInputMismatch, type Input, rememberInput, takenInputs } from "./check-inputs.ts";
import { useJob } from "./useJob.ts";

const MAX_CHARACTERS = 40;

type Sample = ReturnType<ProblemJobs["sample"]>;

function initial(): { problem: string; seed: number; index: number; output: string } {
  const { problem = problemOnScreen.peek() ?? "hdu1728", seed = 1, index = 0 } = takenInputs.value[0] ?? {};
  return { problem, seed, index, output: "", ...JSON.parse(readText("sessionStorage", "check") ?? "{}") };
}

/** These survive a reload. A new tab starts from the input that was last copied or downloaded. */
const settings = signal(initial());

function change(fields: Partial<typeof settings.value>) {
  settings.value = { ...settings.value, ...fields };
  writeText("sessionStorage", "check", JSON.stringify(settings.value));
}

export function pasteOutputFor({ id }: ProblemData) {
  if (id !== settings.value.problem) change({ problem: id, index: 0, output: "" });
  dialog.value = "check";
}

function inputOf({ expected }: Sample): Input {
  const { problem, seed, index } = settings.value;
  return { problem, seed, index, expected };
}

function Passed({ cases, inputCount }: Sample) {
  const w = words.value.problems;
  const { index } = settings.value;
  if (inputCount === 1) return <p class="good">{w.checkPassed(cases.length)}</p>;
  if (index + 1 >= inputCount) return <p>{w.lastInputPassed}</p>;
  return (
    <div class="row spread">
      <p>{w.inputPassed(index + 1, inputCount)}</p>
      <Button kind="primary" onClick={() => change({ index: index + 1, output: "" })}>
        {w.nextInput}
      </Button>
    </div>
  );
}

function Verdict({ sample, comparison }: { sample: Sample; comparison: OutputComparison }) {
  const { cases, expected } = sample;
  const w = words.value.problems;
  const problem = problemWithId(settings.value.problem);
  // The output has a word that cannot be part of an answer, or it has too few or too many answers.
  if (comparison.kind === "stray") return <p>{w.checkStray(comparison.line, comparison.word)}</p>;
  if (comparison.kind === "count") return <p>{w.checkCount(comparison.found, cases.length)}</p>;
  if (!comparison.wrong.length) return <Passed {...sample} />;
  const why = findInputMismatch(inputOf(sample), comparison.answers);
  if (why?.reason === "notTaken") return <p>{w.checkNotTaken}</p>;
  if (why) {
    return (
      <div class="row spread">
        <p>{w.checkOtherSeed(why.seed)}</p>
        <Button onClick={() => change({ seed: why.seed })}>{w.useSeed(why.seed)}</Button>
      </div>
    );
  }
  const outputErrors = new Map(comparison.wrong);
  const failing = [...outputErrors.keys()]
    .map((index) => ({
      ...(cases[index] as Case),
      failure: { number: index + 1, output: comparison.answers[index]?.slice(0, 200) ?? "" },
    }))
    .sort((one, other) => one.width * one.height - other.width * other.height);
  const describeCase = ({ failure }: (typeof failing)[number]) =>
    words.value.checking.outputError(outputErrors.get(failure.number - 1) ?? { kind: "value" }) ||
    w.checkCase(
      expected[failure.number - 1]?.slice(0, MAX_CHARACTERS) ?? "",
      failure.output.slice(0, MAX_CHARACTERS),
    );
  return (
    <>
      <p class="bad">{w.checkFailed(failing.length, cases.length)}</p>
      <div class="cards three">
        {failing.map((one, current) => (
          <Card
            key={one.failure.number}
            title={`${words.value.caseNumber(one.failure.number)} · ${one.width}×${one.height}`}
            about={describeCase(one)}
            onClick={() => {
              openDocument(Puzzle.unpack(one.packed), {
                name: `${problem?.label}: ${words.value.check}`,
                isOwn: true,
                needsPlayground: true,
                cases: failing,
                current,
              });
            }}
          />
        ))}
      </div>
    </>
  );
}

export function PastedOutput() {
  const w = words.value;
  const problemWords = words.value.problems;
  const { problem, seed, index, output } = settings.value;
  const { value, failure } = useJob(
    () => problemJob("sample", { problem, seed, index }),
    [problem, seed, index],
  );
  const { value: comparison } = useJob(
    async () => (output.trim() ? problemJob("compare", { problem, seed, index, output }) : undefined),
    [problem, seed, index, output],
  );
  const takeInput = () => {
    if (value) rememberInput(inputOf(value));
    return value?.input ?? "";
  };
  const isOneOfSeveral = value !== undefined && value.inputCount > 1;
  const name = `${problemWithId(problem)?.name ?? "input"}-${seed}${isOneOfSeveral ? `-${index + 1}` : ""}.in`;
  const task = isOneOfSeveral
    ? problemWords.checkOneInput(index + 1, value.inputCount)
    : value && problemWords.checkInput(value.cases.length);
  return (
    <>
      <ProblemChooser label={problemWords.problem} none="" chosen={problem} onChoose={pasteOutputFor} />
      <p class={failure ? "bad" : undefined}>{failure ? describeFailure(failure) : (task ?? w.working)}</p>
      <div class="columns three">
        <NumberField
          label={w.seed}
          value={seed}
          max={2 ** 32 - 1}
          onChange={(seed) => change({ seed, index: 0, output: "" })}
        />
        <Button disabled={!value} onClick={() => copy({ text: takeInput() })}>
          {w.copy}
        </Button>
        <Button disabled={!value} onClick={() => download(new Blob([takeInput()]), name)}>
          {w.download}
        </Button>
      </div>
      <label class="field prominent">
        <span>{problemWords.checkOutput}</span>
        <textarea
          rows={5}
          spellcheck={false}
          value={output}
          onInput={({ currentTarget }) => change({ output: currentTarget.value })}
        />
      </label>
      <div class="stack" aria-live="polite">
        {value && comparison && <Verdict sample={value} comparison={comparison} />}
      </div>
    </>
  );
}
