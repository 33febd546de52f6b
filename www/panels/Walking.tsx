// The side panel in walking mode, where the user moves through the maze by hand. It shows the task, the
// totals so far, and the verdict at the end.

import { useLayoutEffect } from "preact/hooks";
import type { ChoiceData, WalkData } from "#tools";
import { amountIn, describeNotes, describeRoute, describeRules } from "../../js/common/describe.ts";
import { walk } from "../canvas/scene.ts";
import { listenToWalker } from "../canvas/walk-input.ts";
import { Button } from "../controls/fields.tsx";
import { casesShown, outline, question } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { stopWalking } from "../state/walk-mode.ts";
import {
  askHint,
  beginWalk,
  hintsUsed,
  move,
  movesTaken,
  remark,
  restart,
  undoMove,
  walkFailure,
} from "../state/walking.ts";

/** The arrow for a move is `ARROWS[dy + 1][dx + 1]`. */
const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

function nameOf({ delta: [dx, dy, dz] }: ChoiceData) {
  if (dz) return dz < 0 ? words.value.floorBefore : words.value.floorAfter;
  return ARROWS[dy + 1]?.[dx + 1] ?? `(${dx},${dy})`;
}

/**
 * Shows a button for each move. The arrows stay in fixed positions, so that repeated taps go the same way.
 */
function Moves({ choices, hint }: WalkData) {
  const { moves, diagonal } = question.value;
  // With other moves, such as a knight's, only the legal ones get a button.
  const arrows = moves ? "" : diagonal ? "←↑↓→↖↗↙↘" : "←↑↓→";
  return (
    <fieldset class="moves" aria-label={words.value.movesNow}>
      {[...new Set([...arrows, ...choices.map(nameOf)])].map((name) => (
        <Button
          key={name}
          kind={hint && name === nameOf(hint) ? "primary" : undefined}
          disabled={!choices.some((choice) => nameOf(choice) === name)}
          onClick={() => move((now) => now.find((choice) => nameOf(choice) === name))}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

function Verdict({ route, finish, isWithinLimits }: WalkData) {
  const w = words.value;
  // `behind` is the first measure, such as steps, in which the walk is worse than the best route.
  const { best, behind } = finish ?? {};
  const verdict = () => {
    if (!isWithinLimits) return best ? w.walkOverLimit : w.walkImpossible;
    return behind && best
      ? w.walkBehind(w.amount(behind, amountIn(route, behind)), w.amount(behind, amountIn(best, behind)))
      : w.walkBest;
  };
  return (
    <>
      <p class={isWithinLimits && !behind ? "good" : "bad"}>{verdict()}</p>
      {best && <p>{w.bestRoute(describeRoute(w, best, question.value.minimize))}</p>}
      {hintsUsed.value > 0 && <p class="hint">{w.hintsUsed(hintsUsed.value)}</p>}
    </>
  );
}

function Progress(now: WalkData) {
  const w = words.value;
  const remarks = {
    blocked: w.walkShut,
    unreachable: movesTaken.value.length ? w.walkHopeless : w.walkNoRoute,
  };
  const isOutOfFuel = now.notes.some(([rule, used]) => rule === "fuel" && used + 1 === question.value.fuel);
  const isStuck = !now.choices.length && !now.finish;
  const whyStuck = isOutOfFuel ? w.walkDry : w.walkStuck;
  const remarkText = isStuck ? whyStuck : remark.value && remarks[remark.value];
  return (
    <div class="result" aria-live="polite">
      <p role="status" class="answer">
        {describeRoute(w, now.route, question.value.minimize)}
      </p>
      {now.limits.map(({ measure, used, limit }) => (
        <p key={measure} class={used > limit ? "bad" : "hint"}>
          {w.usedOf(w.amount(measure, used), w.number(limit))}
        </p>
      ))}
      {now.notes.length > 0 && <p class="hint">{w.list(describeNotes(w, now.notes))}</p>}
      {now.finish && <Verdict {...now} />}
      {now.hint && <p>{w.hintIs(nameOf(now.hint))}</p>}
      {remarkText && <p class="bad">{remarkText}</p>}
    </div>
  );
}

export function Walking() {
  const w = words.value;
  const now = walk.value;
  const { minimize = [] } = question.value;
  useLayoutEffect(beginWalk, [casesShown.value]);
  useLayoutEffect(listenToWalker, []);
  return (
    <div class="asking walking">
      <p>
        <strong>{w.walkTask(minimize.map((measure) => w.aims[measure]))}</strong>{" "}
        {describeRules(w, question.value, outline.value.rules)}
      </p>
      {now ? <Progress {...now} /> : walkFailure.value === undefined && <p class="hint">{w.working}</p>}
      {walkFailure.value !== undefined && <p class="bad">{describeFailure(walkFailure.value)}</p>}
      {now && <Moves {...now} />}
      <div class="columns three">
        <Button disabled={!movesTaken.value.length} onClick={undoMove}>
          {w.takeBack}
        </Button>
        <Button disabled={!now || now.finish !== undefined} onClick={askHint}>
          {w.hint}
        </Button>
        <Button disabled={!movesTaken.value.length} onClick={restart}>
          {w.restart}
        </Button>
      </div>
      <p class="hint where-narrow">{w.walkHint}</p>
      <Button kind="quiet" onClick={stopWalking}>
        {w.stopWalking}
      </Button>
    </div>
  );
}
