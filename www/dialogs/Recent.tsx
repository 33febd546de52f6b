import { useSignal } from "@preact/signals";
import { Button } from "../controls/fields.tsx";
import { recordIdOf } from "../state/keeping.ts";
import { complain } from "../state/messages.ts";
import { openRecord } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { deleteRecord, listRecords, type MazeRecord, readRecord, renameRecord } from "../state/records.ts";
import { sheet } from "../state/sheet.ts";
import { useJob } from "./useJob.ts";

function Entry({ record }: { record: MazeRecord }) {
  const w = words.value;
  const stage = useSignal<"kept" | "asked" | "deleted">("kept");
  const { width, height } = record.cases[record.current] ?? {};
  const when = new Date(record.updated).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  // Read afresh, since it may have been renamed or saved since it was listed.
  const open = async () => openRecord((await readRecord(record.id)) ?? record);
  const rename = async (name: string) => {
    await renameRecord(record, name);
    if (recordIdOf(sheet.value) === record.id) sheet.value = { ...sheet.value, name };
  };
  const remove = async () => {
    if (stage.value === "asked") await deleteRecord(record.id);
    stage.value = stage.value === "asked" ? "deleted" : "asked";
  };
  if (stage.value === "deleted") return null;
  return (
    <li>
      <button type="button" class="plain" onClick={() => open().catch(complain)}>
        <img src={record.thumbnail} alt={`${w.open}: ${record.name}`} width="96" height="72" />
      </button>
      <div class="stack">
        <input
          type="text"
          aria-label={w.name}
          defaultValue={record.name}
          maxLength={120}
          onChange={({ currentTarget }) => rename(currentTarget.value.trim() || record.name).catch(complain)}
        />
        <span class="hint">
          {[`${width}×${height}`, record.cases.length > 1 && `${w.cases}: ${record.cases.length}`, when]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </div>
      <Button onClick={() => remove().catch(complain)}>
        {stage.value === "asked" ? w.reallyDelete : w.delete}
      </Button>
    </li>
  );
}

export function Recent() {
  const w = words.value;
  const { value: records, failure } = useJob(listRecords, []);
  if (failure) return <p class="bad">{w.storageFailed}</p>;
  if (!records?.length) return <p class="hint">{records ? w.recentEmpty : w.working}</p>;
  return (
    <ul class="recent">
      {records.map((record) => (
        <Entry key={record.id} record={record} />
      ))}
    </ul>
  );
}
