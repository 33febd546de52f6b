import { signal } from "@preact/signals";
import { names, type Problem, Puzzle } from "#core";
import { answersIn, wrongCases } from "../../common/checking.ts";
import { problemNames } from "../../common/describe.ts";
import { Button, NumberField, SelectField } from "../controls/fields.tsx";
import { download } from "../files/saving.ts";
import { fileJob } from "../files/work.ts";
import { copy } from "../state/clipboard.ts";
import { describeFailure } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import type { Case } from "../state/sheet.ts";
import { Card } from "./Card.tsx";
import { useJob } from "./useJob.ts";

/** Kept between visits to the dialog. The seed is fixed at first, so a reload gives the same input. */
const settings = signal({ problem: "hdu1728" as Problem, seed: 1, output: "" });

function change(fields: Partial<typeof settings.value>) {
  settings.value = { ...settings.value, ...fields };
}

function Verdict({ cases }: { cases: Case[] }) {
  const [w, { problem, output }] = [words.value, settings.value];
  const actual = answersIn(output);
  if (!actual.length) return null;
  const failing = wrongCases(
    cases.map((one) => one.verdict ?? ""),
    actual,
  )
    // After a crash only the first missing answer says anything.
    .filter((index) => index <= actual.length)
    .map((index) => ({
      ...(cases[index] as Case),
      failure: { number: index + 1, output: actual[index]?.slice(0, 40) ?? w.nothing },
    }))
    .sort((one, other) => one.width * one.height - other.width * other.height);
  const isWhole = actual.length === cases.length;
  return (
    <>
      {!isWhole && <p class="bad">{w.checkCount(actual.length, cases.length)}</p>}
      {failing.length > 0 && <p class="bad">{w.checkFailed(failing.length, cases.length)}</p>}
      {isWhole && !failing.length && <p class="good">{w.checkPassed(cases.length)}</p>}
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
        <Button disabled={!value} onClick={() => copy({ text: value?.input ?? "" })}>
          {w.copy}
        </Button>
        <Button
          disabled={!value}
          onClick={() => download(new Blob([value?.input ?? ""]), `${problem}-${seed}.in`)}
        >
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
