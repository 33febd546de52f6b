// The fields for a maze's width and height.

import type { Signal } from "@preact/signals";
import { words } from "../state/preferences.ts";
import { NumberField } from "./fields.tsx";

const MAX_SIDE = 4096;

export function SizeFields({ size }: { size: Signal<{ width: number; height: number }> }) {
  return (
    <div class="columns">
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={words.value[side]}
          value={size.value[side]}
          min={1}
          max={MAX_SIDE}
          onChange={(length) => {
            size.value = { ...size.value, [side]: length };
          }}
        />
      ))}
    </div>
  );
}
