// The toolbar of drawing tools, and the options of the selected tool.

import type { Signal } from "@preact/signals";
import { CheckField } from "../controls/fields.tsx";
import { Icon } from "../controls/Icon.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { walking } from "../state/document.ts";
import { words } from "../state/preferences.ts";
import {
  addingEnd,
  isTouchScreen,
  keyKind,
  offeredTools,
  TOOL_KEYS,
  terrainCost,
  tool,
} from "../state/tools.ts";

import { isInPlayground } from "../state/workspace.ts";

const SpecialOptions = onDemand(async () => (await import("../lazy.ts")).SpecialOptions);

export function ToolButtons({ layout }: { layout: "tool-rail" | "tool-row" }) {
  const w = words.value;
  return (
    <fieldset class={layout} aria-label={w.toolbar} disabled={walking.value}>
      {offeredTools.value.map((name) => (
        <button
          key={name}
          type="button"
          class="quiet"
          aria-pressed={tool.value === name}
          aria-keyshortcuts={TOOL_KEYS[name]}
          title={`${w.tools[name]} (${TOOL_KEYS[name]})`}
          onClick={() => {
            tool.value = name;
          }}
        >
          <Icon name={name} />
          {w.tools[name]}
        </button>
      ))}
    </fieldset>
  );
}

interface SwatchesProps {
  label: string;
  chosen: Signal<number>;
  /** One character for each button. */
  names: string;
  /** The number that the first button chooses. The others count up from it. */
  first: number;
  coloured?: boolean;
}

function Swatches({ label, chosen, names, first, coloured }: SwatchesProps) {
  return (
    <fieldset class="swatches" aria-label={label}>
      {[...names].map((name, index) => (
        <button
          key={name}
          type="button"
          aria-pressed={chosen.value === first + index}
          style={coloured ? { "--swatch": `var(--key-${index})` } : undefined}
          onClick={() => {
            chosen.value = first + index;
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** Shows the selected tool's settings and a hint on how to use it. */
export function ToolOptions() {
  const w = words.value;
  const name = tool.value;
  if (walking.value || name === "mark") {
    return (
      <div class="tool-options">{walking.value ? <p class="hint">{w.walkHint}</p> : <SpecialOptions />}</div>
    );
  }
  return (
    <div class="tool-options">
      {name === "terrain" && (
        <Swatches label={w.terrainCost} chosen={terrainCost} names="23456789" first={2} />
      )}
      {(name === "key" || name === "lock") && (
        <Swatches label={w.keyKind} chosen={keyKind} names="ABCDEFGHIJ" first={0} coloured />
      )}
      {(name === "start" || name === "goal") && (
        <CheckField
          label={w.addAnother}
          checked={addingEnd.value}
          onChange={(checked) => {
            addingEnd.value = checked;
          }}
        />
      )}
      <p class="hint">
        {name === "pan" && isTouchScreen() && isInPlayground.value ? w.touchPanHint : w.hints[name]}
      </p>
    </div>
  );
}
