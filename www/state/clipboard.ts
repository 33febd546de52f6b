// Copies text to the clipboard, or shows it for manual copying if the browser refuses.

import { type Message, showMessage } from "./messages.ts";
import { words } from "./preferences.ts";

interface Copy {
  text: string;
  note?: string;
  actions?: Message["actions"];
}

/** A precaution for WebKit: holding each item stops it from being garbage collected during its write. */
const beingWritten = new Set<ClipboardItem>();

async function write(blob: Promise<Blob>) {
  const item = new ClipboardItem({ "text/plain": blob });
  beingWritten.add(item);
  await navigator.clipboard.write([item]).finally(() => beingWritten.delete(item));
}

/** Call this during the click, even if the text is not ready yet, because Safari refuses a later write. */
export async function copy(content: Copy | Promise<Copy>) {
  const blob = Promise.resolve(content).then(({ text }) => new Blob([text], { type: "text/plain" }));
  const writing = write(blob).then(
    () => true,
    () => false,
  );
  const [{ text, note = words.value.copied, actions }] = await Promise.all([content, blob]);
  if (await writing) showMessage({ kind: "note", text: note, actions });
  else showMessage({ kind: "warning", text: words.value.copyByHand, copyable: text, actions });
}
