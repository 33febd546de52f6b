import { signal } from "@preact/signals";
import { names, type Problem, Puzzle } from "#core";
import { answersIn, wrongCases } from "../../common/checking.ts";
import { problemNames } from "../../common/describe.ts";
import { Button, NumberField, SelectField } from "../controls/fields.tsx";
import { download } from "../files/saving.ts";
import { fileJob } from "../files/work.ts";
import { copy } from "../state/clipboard.ts";
import type { Case } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { remembered, words } from "../state/preferences.ts";
import { Card } from "./Card.tsx";
import { type Input, mismatch, noteTaken, taken } from "./check-inputs.ts";
import { useJob } from "./useJob.ts";

function initial(): { problem: Problem; seed: number; output: string } {
  const [{ problem, seed } = { problem: "hdu1728", seed: 1 } as const] = taken.value;
  return { problem, seed, output: "", ...JSON.parse(remembered("sessionStorage", "check") ?? "{}") };
}

/** Kept across a reload. A new tab starts from the input that was last handed out. */
const settings = signal(initial());

function change(fields: Partial<typeof settings.value>) {
  settings.value = { ...settings.value, ...fields };
  remembered("sessionStorage", "check", JSON.stringify(settings.value));
}

function inputOf(cases: Case[]): Input {
  const { problem, seed } = settings.value;
  return { problem, seed, expected: cases.map((one) => one.verdict ?? "") };
}

function NoVerdict({ why, count }: { why: NonNullable<ReturnType<typeof mismatch>>; count: number }) {
  const w = words.value;
  switch (why.reason) {
    case "stray":
      return <p>{w.checkStray(why.line, why.word.slice(0, 40))}</p>;
    case "count":
      return <p>{w.checkCount(why.found, count)}</p>;
    case "notTaken":
      return <p>{w.checkNotTaken}</p>;
    case "otherSeed":
      return (
        <div class="row spread">
          <p>{w.checkOtherSeed(why.seed)}</p>
          <Button onClick={() => change({ seed: why.seed })}>{w.useSeed(why.seed)}</Button>
        </div>
      );
  }
}

function Verdict({ cases }: { cases: Case[] }) {
  const [w, { problem, output }] = [words.value, settings.value];
  const [input, actual] = [inputOf(cases), answersIn(output)];
  if (!actual.length) return null;
  const why = mismatch(input, output);
  if (why) return <NoVerdict why={why} count={cases.length} />;
  const failing = wrongCases(input.expected, actual)
    .map((index) => ({
      ...(cases[index] as Case),
      failure: { number: index + 1, output: actual[index]?.slice(0, 40) ?? "" },
    }))
    .sort((one, other) => one.width * one.height - other.width * other.height);
  if (!failing.length) return <p class="good">{w.checkPassed(cases.length)}</p>;
  return (
    <>
      <p class="bad">{w.checkFailed(failing.length, cases.length)}</p>
      <div class="cards three">
        {failing.map(({ packed, failure, width, height, verdict }, current) => (
          <Card
            key={failure.number}
            title={`${w.caseNumber(failure.number)} · ${width}×${height}`}
            about={w.checkCase(verdict ?? "", failure.output)}
            onClick={() =>
              open(Puzzle.unpack(packed), {
                name: `${problemNames[problem]}: ${w.check}`,
                isOwn: true,
                cases: failing,
                current,
              })
            }
          />
        ))}
      </div>
    </>
  );
}

export function Check() {
  const [w, { problem, seed, output }] = [words.value, settings.value];
  const { value, failure } = useJob(() => fileJob("sampler", { problem, seed }), [problem, seed]);
  const handOut = () => {
    if (value) noteTaken(inputOf(value.cases));
    return value?.input ?? "";
  };
  return (
    <>
      <div class="columns">
        <SelectField
          label={w.problem}
          value={problem}
          choices={names().stressProblems.map((value) => ({ value, label: problemNames[value] }))}
          onChange={(problem) => change({ problem, output: "" })}
        />
        <NumberField
          label={w.seed}
          value={seed}
          most={2 ** 32 - 1}
          onChange={(seed) => change({ seed, output: "" })}
        />
      </div>
      <p class={failure ? "bad" : undefined}>{failure ? describeFailure(failure) : w.checkInput}</p>
      <div class="columns">
        <Button disabled={!value} onClick={() => copy({ text: handOut() })}>
          {w.copy}
        </Button>
        <Button disabled={!value} onClick={() => download(new Blob([handOut()]), `${problem}-${seed}.in`)}>
          {w.download}
        </Button>
      </div>
      <label class="field prominent">
        <span>{w.checkOutput}</span>
        <textarea
          rows={5}
          spellcheck={false}
          value={output}
          onInput={({ currentTarget }) => change({ output: currentTarget.value })}
        />
      </label>
      <div class="stack" aria-live="polite">
        {value && <Verdict cases={value.cases} />}
      </div>
    </>
  );
}
