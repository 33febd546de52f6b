import { tell } from "./messages.ts";
import { words } from "./preferences.ts";

interface Copy {
  text: string;
  note?: string;
}

/** Call it during the click, even if the text is still being made: Safari refuses a later write. */
export async function copy(making: Copy | Promise<Copy>) {
  const blob = Promise.resolve(making).then(({ text }) => new Blob([text], { type: "text/plain" }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const writing = write().then(
    () => true,
    () => false,
  );
  const [{ text, note = words.value.copied }] = await Promise.all([making, blob]);
  if (await writing) tell({ kind: "note", text: note });
  else tell({ kind: "warning", text: words.value.copyByHand, copyable: text });
}
