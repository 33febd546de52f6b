import { EXAMPLE_GROUPS, type ExampleName, openExample } from "../examples/index.ts";
import { lessons } from "../state/later-words.ts";
import { words } from "../state/preferences.ts";
import { Card } from "./Card.tsx";

export function Examples() {
  const [{ examples }, { exampleGroups }] = [lessons.value, words.value];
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
                onClick={() => openExample(name)}
              />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
