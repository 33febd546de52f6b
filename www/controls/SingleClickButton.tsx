// A button that ignores the second click of a double click.

import { showError } from "../state/messages.ts";

interface Props {
  label: string;
  /** An accessible name that distinguishes it from the same button in other rows. */
  name?: string;
  run(): unknown;
}

/** Use it where a click changes the layout, so that a second click would hit a different button. */
export function SingleClickButton({ label, name, run }: Props) {
  const click = async ({ detail }: MouseEvent) => detail < 2 && run();
  return (
    <button type="button" aria-label={name} onClick={(event) => click(event).catch(showError)}>
      {label}
    </button>
  );
}
