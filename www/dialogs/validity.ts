// Validates the fields of the open dialog.

/** An invalid number never reaches the settings, so a dialog must check this before it uses them. */
export function areFieldsValid() {
  return document.querySelector<HTMLInputElement>("dialog input:invalid")?.reportValidity() ?? true;
}
