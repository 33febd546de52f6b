// Shows the reference of a problem that needs one, and lets the user correct it.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ProblemData } from "#tools";
import { LANGUAGES } from "../../js/runner/languages.ts";
import { Disclosure } from "../controls/Disclosure.tsx";
import { ReferenceFields } from "../problems/ReferenceFields.tsx";
import { isReferenceSaved, setReference } from "../state/references.ts";
import { reference, referenceLanguage } from "./sources.ts";
import { words } from "./words.ts";

const showsReference = signal(false);

export function Reference({ target }: { target: ProblemData }) {
  const w = words.value.reference;
  const language = referenceLanguage.value;
  // A problem that came in a link has no reference yet.
  useEffect(() => {
    showsReference.value = !language;
  }, [target.id]);
  return (
    <>
      {!isReferenceSaved(target) && <p class="bad">{w.notSaved}</p>}
      {reference.value && (
        <Disclosure
          title={w.title}
          note={language ? LANGUAGES[language].label : w.needed}
          open={showsReference}
        >
          <p class="hint">{w.referenceHint}</p>
          <ReferenceFields reference={reference.value} onChange={(next) => setReference(target, next)} />
        </Disclosure>
      )}
    </>
  );
}
