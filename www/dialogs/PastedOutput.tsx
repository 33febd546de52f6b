import { signal } from "@preact/signals";
import { Puzzle } from "#core";
import type { Comparison, ProblemData } from "#wasm";
import { Button, NumberField } from "../controls/fields.tsx";
import { download } from "../files/saving.ts";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { copy } from "../state/clipboard.ts";
import type { Case } from "../state/document.ts";
import { checkWords, problemWords, words } from "../state/later-words.ts";
import { describeFailure, dialog } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { remembered } from "../state/preferences.ts";
import { problemJob, problemOnScreen, problemWithId } from "../state/problems.ts";
import { workspace } from "../state/workspace.ts";
import { Card } from "./Card.tsx";
import { type Input, mismatch, noteTaken, taken } from "./check-inputs.ts";
import { useJob } from "./useJob.ts";

const MOST_CHARACTERS = 40;

function initial(): { problem: string; seed: number; output: string } {
  const [{ problem, seed } = { problem: problemOnScreen.peek() ?? "hdu1728", seed: 1 }] = taken.value;
  return { problem, seed, output: "", ...JSON.parse(remembered("sessionStorage", "check") ?? "{}") };
}

/** Kept across a reload. A new tab starts from the input that was last handed out. */
const settings = signal(initial());

function change(fields: Partial<typeof settings.value>) {
  settings.value = { ...settings.value, ...fields };
  remembered("sessionStorage", "check", JSON.stringify(settings.value));
}

export function pasteOutputFor({ id }: ProblemData) {
  if (id !== settings.value.problem) change({ problem: id, output: "" });
  dialog.value = "check";
}

function inputOf(cases: Case[]): Input {
  const { problem, seed } = settings.value;
  return { problem, seed, expected: cases.map((one) => one.verdict ?? "") };
}

function Verdict({ cases, comparison }: { cases: Case[]; comparison: Comparison }) {
  const [w, problem] = [problemWords.value, problemWithId(settings.value.problem)];
  if (comparison.kind === "stray") return <p>{w.checkStray(comparison.line, comparison.word)}</p>;
  if (comparison.kind === "count") return <p>{w.checkCount(comparison.found, cases.length)}</p>;
  if (!comparison.wrong.length) return <p class="good">{w.checkPassed(cases.length)}</p>;
  const why = mismatch(inputOf(cases), comparison.answers);
  if (why?.reason === "notTaken") return <p>{w.checkNotTaken}</p>;
  if (why) {
    return (
      <div class="row spread">
        <p>{w.checkOtherSeed(why.seed)}</p>
        <Button onClick={() => change({ seed: why.seed })}>{w.useSeed(why.seed)}</Button>
      </div>
    );
  }
  const slips = new Map(comparison.wrong);
  const failing = [...slips.keys()]
    .map((index) => ({
      ...(cases[index] as Case),
      failure: { number: index + 1, output: comparison.answers[index]?.slice(0, 200) ?? "" },
    }))
    .sort((one, other) => one.width * one.height - other.width * other.height);
  const about = ({ verdict = "", failure }: (typeof failing)[number]) =>
    checkWords.value.slip(slips.get(failure.number - 1) ?? { kind: "value" }) ||
    w.checkCase(verdict.slice(0, MOST_CHARACTERS), failure.output.slice(0, MOST_CHARACTERS));
  return (
    <>
      <p class="bad">{w.checkFailed(failing.length, cases.length)}</p>
      <div class="cards three">
        {failing.map((one, current) => (
          <Card
            key={one.failure.number}
            title={`${words.value.caseNumber(one.failure.number)} · ${one.width}×${one.height}`}
            about={about(one)}
            onClick={() => {
              workspace.value = undefined;
              open(Puzzle.unpack(one.packed), {
                name: `${problem?.label}: ${words.value.check}`,
                isOwn: true,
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
  const [w, own, { problem, seed, output }] = [words.value, problemWords.value, settings.value];
  const { value, failure } = useJob(() => problemJob("sample", { problem, seed }), [problem, seed]);
  const { value: comparison } = useJob(
    async () => (output.trim() ? problemJob("compare", { problem, seed, output }) : undefined),
    [problem, seed, output],
  );
  const handOut = () => {
    if (value) noteTaken(inputOf(value.cases));
    return value?.input ?? "";
  };
  const name = `${problemWithId(problem)?.name ?? "input"}-${seed}.in`;
  return (
    <>
      <ProblemChooser label={own.problem} none="" chosen={problem} onChoose={pasteOutputFor} />
      <p class={failure ? "bad" : undefined}>
        {failure ? describeFailure(failure) : value ? own.checkInput(value.cases.length) : w.working}
      </p>
      <div class="columns three">
        <NumberField
          label={w.seed}
          value={seed}
          most={2 ** 32 - 1}
          onChange={(seed) => change({ seed, output: "" })}
        />
        <Button disabled={!value} onClick={() => copy({ text: handOut() })}>
          {w.copy}
        </Button>
        <Button disabled={!value} onClick={() => download(new Blob([handOut()]), name)}>
          {w.download}
        </Button>
      </div>
      <label class="field prominent">
        <span>{own.checkOutput}</span>
        <textarea
          rows={5}
          spellcheck={false}
          value={output}
          onInput={({ currentTarget }) => change({ output: currentTarget.value })}
        />
      </label>
      <div class="stack" aria-live="polite">
        {value && comparison && <Verdict cases={value.cases} comparison={comparison} />}
      </div>
    </>
  );
}
