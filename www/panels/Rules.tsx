// The panel section for limits, the order of measures, costs and rules.

import { type Measure, names } from "#page";
import { CheckField, NumberField, SelectField } from "../controls/fields.tsx";
import { question } from "../state/document.ts";
import { ask, HEADINGS } from "../state/editing.ts";
import { words } from "../state/preferences.ts";
import { RuleSettings } from "./RuleSettings.tsx";

const LIMITS = { steps: "maxSteps", turns: "maxTurns", doors: "maxDoors" } as const;
const MAX_PRICE = 1_000_000;

function Order() {
  const [w, order] = [words.value, question.value.minimize ?? []];
  const choose = (place: number, measure: Measure | undefined) =>
    ask({
      minimize: [
        ...new Set([...order.slice(0, place), ...(measure ? [measure, ...order.slice(place + 1)] : [])]),
      ],
    });
  return (
    <div class="columns">
      {w.order.slice(0, order.length + 1).map((label, place) => (
        <SelectField
          key={label}
          label={label}
          value={order[place]}
          choices={[
            ...(place ? [{ value: undefined, label: w.none }] : []),
            ...names()
              .measures.filter((measure) => !order.slice(0, place).includes(measure))
              .map((value) => ({
                value,
                label: w.measures[value] ?? value,
              })),
          ]}
          onChange={(measure) => choose(place, measure)}
        />
      ))}
    </div>
  );
}

export function Rules() {
  const [w, asked] = [words.value, question.value];
  return (
    <>
      <div class="columns three">
        {(["steps", "turns", "doors"] as const).map((measure) => (
          <NumberField
            key={measure}
            label={w.limits[measure]}
            value={asked[LIMITS[measure]]}
            most={2 ** 32 - 1}
            blank="∞"
            onChange={(limit, isTypingOn) => ask({ [LIMITS[measure]]: limit ?? null }, isTypingOn)}
          />
        ))}
      </div>
      <Order />
      <div class="columns">
        {(["turnCost", "doorCost"] as const).map((price) => (
          <NumberField
            key={price}
            label={w[price]}
            value={asked[price] || undefined}
            most={MAX_PRICE}
            blank="0"
            onChange={(value, isTypingOn) => ask({ [price]: value ?? 0 }, isTypingOn)}
          />
        ))}
        <SelectField
          label={w.heading}
          value={asked.heading}
          choices={[
            { value: undefined, label: w.anyHeading },
            ...HEADINGS.map((value) => ({ value, label: w.directions[value] })),
          ]}
          onChange={(heading) => ask({ heading: heading ?? null })}
        />
        <CheckField
          label={w.diagonal}
          checked={asked.diagonal ?? false}
          onChange={(diagonal) => ask({ diagonal })}
        />
      </div>
      <p class="hint">{words.value.study.counting}</p>
      <RuleSettings />
    </>
  );
}
