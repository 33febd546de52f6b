// The Examples dialog.

import { EXAMPLE_GROUPS, type ExampleName, exampleThumbnails, openExample } from "../examples/index.ts";
import { theme, words } from "../state/preferences.ts";
import { Card } from "./Card.tsx";
import { useJob } from "./useJob.ts";

export function Examples() {
  const { examples } = words.value.lessons;
  const { exampleGroups } = words.value;
  const { value: pictures } = useJob(exampleThumbnails, [theme.value]);
  return (
    <>
      {(["searches", "rules"] as const).map((group) => (
        <section key={group} class="stack">
          <h3>{exampleGroups[group]}</h3>
          <div class="cards">
            {(Object.keys(EXAMPLE_GROUPS[group]) as ExampleName[]).map((name) => (
              <Card
                key={name}
                title={examples[name][0]}
                about={examples[name][1]}
                picture={pictures?.[name] ?? ""}
                onClick={() => openExample(name)}
              />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
