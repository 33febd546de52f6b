// The Help dialog, which lists the keyboard shortcuts.

import { LICENCES_FILE } from "../../js/common/address.ts";
import { words } from "../state/preferences.ts";
import { TOOL_KEYS, type ToolName } from "../state/tools.ts";

export function Help() {
  const { shortcuts, gestures, tools } = words.value;
  const rows: [string[], string][] = [
    ...Object.entries(TOOL_KEYS).map(([name, key]): [string[], string] => [[key], tools[name as ToolName]]),
    [["←", "↑", "↓", "→"], shortcuts.arrows],
    [["Space"], shortcuts.space],
    [["Shift + ←↑↓→"], shortcuts.shiftArrows],
    [["Enter"], shortcuts.enter],
    [["1", "2", "3"], shortcuts.presets],
    [["Ctrl + Z", "Ctrl + Y"], shortcuts.undo],
    [["Esc"], shortcuts.escape],
    [[gestures.shiftDrag], shortcuts.straight],
    [[gestures.rightDrag], shortcuts.erase],
    [[gestures.spaceDrag], shortcuts.pan],
    [["+", "−", "F"], shortcuts.zoom],
    [["P", ",", "."], shortcuts.play],
    [["<", ">"], shortcuts.events],
    [["Q", "E", "Z", "C"], shortcuts.walkDiagonally],
    [["PgUp", "PgDn"], shortcuts.walkFloors],
    [["H", "⌫"], shortcuts.walkHelp],
    [["?"], shortcuts.help],
  ];
  return (
    <>
      <dl class="shortcuts">
        {rows.map(([keys, action]) => (
          <div key={keys.join()}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="hint">{words.value.study.counting}</p>
      <p class="hint">
        <a href={LICENCES_FILE} target="_blank" rel="noopener">
          {words.value.licences}
        </a>
      </p>
    </>
  );
}
