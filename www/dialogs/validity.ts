/** A number that is out of range is not in the settings, so the dialog must not go on without it. */
export function areFieldsValid() {
  return document.querySelector<HTMLInputElement>("dialog input:invalid")?.reportValidity() ?? true;
}
