import { signal } from "@preact/signals";
import { type Generator, names, Puzzle } from "#core";
import type { ProblemData } from "#wasm";
import { Button, NumberField, SelectField, SliderField } from "../controls/fields.tsx";
import { SizeFields } from "../controls/SizeFields.tsx";
import { fileJob } from "../files/work.ts";
import { ProblemList } from "../problems/ProblemList.tsx";
import { lessons, problemWords } from "../state/later-words.ts";
import { complain } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { problemJob } from "../state/problems.ts";
import { Card } from "./Card.tsx";

const size = signal({ width: 16, height: 12 });
/** Shares are in percent here. With no seed, each maze gets a new one. */
const settings = signal<{
  generator: Generator;
  seed?: number;
  loops: number;
  doors: number;
  density?: number;
}>({
  generator: "backtracker",
  loops: 0,
  doors: 0,
});

const USUAL_DENSITY: Partial<Record<Generator, number>> = { obstacles: 25, caves: 44 };

function change(fields: Partial<typeof settings.value>) {
  settings.value = { ...settings.value, ...fields };
}

/** A number that is out of range is not in the settings, so it must not pass unnoticed. */
const isValid = () => document.querySelector<HTMLFormElement>("dialog form")?.reportValidity();

function openBlank() {
  if (isValid())
    open(
      Puzzle.blank(size.value.width, size.value.height),
      { name: words.value.untitled },
      { solved: false },
    );
}

export async function openTemplate({ id, label }: ProblemData) {
  open(
    Puzzle.restore(await problemJob("template", { problem: id, ...size.value })),
    { name: label },
    { solved: false },
  );
}

async function generate() {
  if (!isValid()) return;
  const { generator, seed = Math.floor(Math.random() * 1_000_000), loops, doors, density } = settings.value;
  const shares = {
    loops: loops / 100,
    doors: doors / 100,
    density: density === undefined ? undefined : density / 100,
  };
  const { snapshot, cuts } = await fileJob("generate", { generator, seed, ...size.value, ...shares });
  const name = `${lessons.value.generators[generator]} ${seed}`;
  open(Puzzle.restore(snapshot), { name, isOwn: true }, { solved: false, cuts });
}

export function New() {
  const [w, { generator, seed, loops, doors, density }] = [words.value, settings.value];
  const usualDensity = USUAL_DENSITY[generator];
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()}>
      <SizeFields size={size} />
      <Card title={w.blank} about={w.blankAbout} onClick={openBlank} />
      <ProblemList
        label={problemWords.value.newCase}
        onChoose={(problem) => isValid() && openTemplate(problem).catch(complain)}
      />
      <hr />
      <div class="columns">
        <SelectField
          label={w.generator}
          value={generator}
          choices={names().generators.map((value) => ({ value, label: lessons.value.generators[value] }))}
          onChange={(generator) => change({ generator, density: undefined })}
        />
        <NumberField
          label={w.seed}
          value={seed}
          most={2 ** 32 - 1}
          blank={w.random}
          onChange={(seed) => change({ seed })}
        />
        {usualDensity ? (
          <SliderField
            label={w.density}
            value={density ?? usualDensity}
            most={100}
            unit="%"
            onChange={(density) => change({ density })}
          />
        ) : (
          <SliderField
            label={w.loops}
            value={loops}
            most={100}
            unit="%"
            onChange={(loops) => change({ loops })}
          />
        )}
        <SliderField
          label={w.doorDensity}
          value={doors}
          most={100}
          unit="%"
          onChange={(doors) => change({ doors })}
        />
      </div>
      <Button kind="primary" onClick={() => generate().catch(complain)}>
        {w.generate}
      </Button>
    </form>
  );
}
