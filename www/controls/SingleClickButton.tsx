import { complain } from "../state/messages.ts";

interface Props {
  label: string;
  /** Tells it from the same button in other rows of a list. */
  name?: string;
  run(): unknown;
}

/** The second click of a double one would land on whatever took the first one's place. */
export function SingleClickButton({ label, name, run }: Props) {
  const click = async ({ detail }: MouseEvent) => detail < 2 && run();
  return (
    <button type="button" aria-label={name} onClick={(event) => click(event).catch(complain)}>
      {label}
    </button>
  );
}
