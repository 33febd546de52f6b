// The Print dialog, which makes worksheets from the current maze or from generated ones.

import "../styles/sheets.css";
import { useSignal } from "@preact/signals";
import { render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, CheckField, NumberField, SelectField } from "../controls/fields.tsx";
import { SizeFields } from "../controls/SizeFields.tsx";
import { TextField } from "../controls/TextField.tsx";
import { isQuickToDraw } from "../files/saving.ts";
import { fileJob } from "../files/work.ts";
import { held, viewAt } from "../state/document.ts";
import { describeFailure, describeWarnings } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { GeneratorFields, order, randomSeed, size } from "./GeneratorFields.tsx";
import { type Layout, Sheets } from "./Sheets.tsx";
import { useJob } from "./useJob.ts";
import { areFieldsValid } from "./validity.ts";

const MAX_MAZES = 200;

/** Adds an element to the body. While it exists, the browser prints only its content. */
function usePaper() {
  const paper = useMemo(() => Object.assign(document.createElement("div"), { className: "paper" }), []);
  useEffect(() => {
    document.body.append(paper);
    return () => {
      render(null, paper);
      paper.remove();
    };
  }, [paper]);
  return paper;
}

export function Print() {
  const [w, s, paper] = [words.value, words.value.sheets, usePaper()];
  const [isNew, count, spareSeed] = [useSignal(false), useSignal(4), useSignal(randomSeed())];
  const layout = useSignal<Layout>({ title: "", perPage: 1, hasKey: true });
  const change = (changes: Partial<Layout>) => {
    layout.value = { ...layout.value, ...changes };
  };
  const first = order(spareSeed.value);
  const orders = Array.from({ length: count.value }, (_, index) => ({
    ...first,
    seed: (first.seed + index) % 2 ** 32,
  }));
  const { value, failure } = useJob(
    () => fileJob("worksheets", isNew.value ? orders : [held.puzzle.snapshotAs(viewAt(undefined))]),
    [isNew.value && JSON.stringify(orders)],
  );
  const isHeavy = value && !isQuickToDraw(value.map(({ svg }) => svg).join(""));
  const sheets = () => (value && !isHeavy ? <Sheets mazes={value} {...layout.value} /> : null);
  useEffect(() => render(sheets(), paper));
  const print = async () => {
    if (!areFieldsValid()) return;
    await Promise.all([...paper.querySelectorAll("img")].map((image) => image.decode()));
    window.print();
  };
  const refusal = failure ? describeFailure(failure) : isHeavy && words.value.opening.tooHeavyToShow;
  return (
    <>
      <div class="printing">
        <div class="stack">
          <TextField
            label={w.pictureTitle}
            value={layout.value.title}
            onChange={(title) => change({ title: title.slice(0, 120) })}
          />
          <SelectField
            label={s.mazes}
            value={isNew.value ? "new" : "own"}
            choices={[
              { value: "own", label: s.thisMaze },
              { value: "new", label: s.newMazes },
            ]}
            onChange={(which) => {
              isNew.value = which === "new";
            }}
          />
          {isNew.value && (
            <>
              <div class="columns">
                <NumberField
                  label={s.howMany}
                  value={count.value}
                  least={1}
                  most={MAX_MAZES}
                  onChange={(many = 1) => {
                    count.value = many;
                  }}
                />
                <SelectField
                  label={s.perPage}
                  value={layout.value.perPage}
                  choices={[1, 2, 4, 6].map((value) => ({ value, label: String(value) }))}
                  onChange={(perPage) => change({ perPage })}
                />
              </div>
              <SizeFields size={size} />
              <GeneratorFields />
            </>
          )}
          <CheckField
            label={s.withKey}
            checked={layout.value.hasKey}
            onChange={(hasKey) => change({ hasKey })}
          />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="proofs" aria-label={w.preview} tabIndex={0}>
          {sheets()}
        </section>
      </div>
      <p class={refusal ? "bad" : "hint"} aria-live="polite">
        {refusal || describeWarnings(value?.[0]?.warnings ?? [])}
      </p>
      <div class="columns">
        <Button
          disabled={!isNew.value || first.seed !== spareSeed.value}
          onClick={() => {
            spareSeed.value = randomSeed();
          }}
        >
          {s.others}
        </Button>
        <Button kind="primary" disabled={!value || isHeavy} onClick={print}>
          {s.printNow}
        </Button>
      </div>
    </>
  );
}
