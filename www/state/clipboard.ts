import { tell } from "./messages.ts";
import { words } from "./preferences.ts";

interface Copy {
  text: string;
  note?: string;
}

/** A precaution for WebKit: no item is left to the garbage collector before its write ends. */
const beingWritten = new Set<ClipboardItem>();

async function write(blob: Promise<Blob>) {
  const item = new ClipboardItem({ "text/plain": blob });
  beingWritten.add(item);
  await navigator.clipboard.write([item]).finally(() => beingWritten.delete(item));
}

/** Call it during the click, even if the text is still being made: Safari refuses a later write. */
export async function copy(making: Copy | Promise<Copy>) {
  const blob = Promise.resolve(making).then(({ text }) => new Blob([text], { type: "text/plain" }));
  const writing = write(blob).then(
    () => true,
    () => false,
  );
  const [{ text, note = words.value.copied }] = await Promise.all([making, blob]);
  if (await writing) tell({ kind: "note", text: note });
  else tell({ kind: "warning", text: words.value.copyByHand, copyable: text });
}
