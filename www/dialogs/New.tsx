// The New dialog, which makes a blank maze, an empty test case for a problem, or a generated maze.

import { Puzzle } from "#page";
import type { ProblemData } from "#tools";
import { SizeFields } from "../controls/SizeFields.tsx";
import { fileJob } from "../files/work.ts";
import { ProblemList } from "../problems/ProblemList.tsx";
import { complain } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { problemJob } from "../state/problems.ts";
import { Card } from "./Card.tsx";
import { GeneratorFields, order, randomSeed, size } from "./GeneratorFields.tsx";
import { areFieldsValid } from "./validity.ts";

function openBlank() {
  if (areFieldsValid())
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
  if (!areFieldsValid()) return;
  const wanted = order(randomSeed());
  const { snapshot, cuts } = await fileJob("generate", wanted);
  const name = `${words.value.lessons.generators[wanted.generator]} ${wanted.seed}`;
  open(Puzzle.restore(snapshot), { name, isOwn: true }, { solved: false, cuts });
}

export function New() {
  const w = words.value;
  const submit = (event: Event) => {
    event.preventDefault();
    generate().catch(complain);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <SizeFields size={size} />
      <Card title={w.blank} about={w.blankAbout} onClick={openBlank} />
      <ProblemList
        label={words.value.problems.newCase}
        onChoose={(problem) => areFieldsValid() && openTemplate(problem).catch(complain)}
      />
      <hr />
      <GeneratorFields />
      <button type="submit" class="primary">
        {w.generate}
      </button>
    </form>
  );
}
