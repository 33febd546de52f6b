import { type ExampleName, openExample } from "../examples.ts";
import { words } from "../state/preferences.ts";
import { Card } from "./Card.tsx";

export function Examples() {
  return (
    <div class="cards">
      {Object.entries(words.value.lessons.examples).map(([name, [title, lesson]]) => (
        <Card key={name} title={title} about={lesson} onClick={() => openExample(name as ExampleName)} />
      ))}
    </div>
  );
}
