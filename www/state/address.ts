// Writing the address bar, within the rate that browsers allow.

import { remembered } from "./preferences.ts";

/** Safari throws past 100 writes in 30 seconds. */
const SPACING_MS = 350;

export interface AddressState {
  sheet: string;
  name: string;
  live: boolean;
}

let wanted: { hash: string; state: AddressState } | undefined;
let resting = false;
/** A link that failed to open stays in the history, so that it can be tried again. */
let failedHash: string | undefined;

export function protectAddress() {
  failedHash = location.hash;
  wanted = undefined;
}

export const isAddressProtected = () => failedHash === location.hash;

/** With no fragment, the address is cleared. */
export function writeAddress(fragment: string | undefined, state: AddressState) {
  wanted = { hash: fragment ? `#${fragment}` : "", state };
  // A reload may come before the write does.
  if (resting) remembered("sessionStorage", "unwritten", JSON.stringify({ over: location.hash, ...wanted }));
  else flush();
}

function flush() {
  resting = wanted !== undefined;
  if (!wanted) return;
  history[isAddressProtected() ? "pushState" : "replaceState"](
    wanted.state,
    "",
    location.pathname + location.search + wanted.hash,
  );
  remembered("sessionStorage", "unwritten", "");
  wanted = undefined;
  setTimeout(flush, SPACING_MS);
}

/** The address as it stands, or as it was about to be written before a reload. */
export function readAddress(): { hash: string; state: AddressState | null } {
  const unwritten = JSON.parse(remembered("sessionStorage", "unwritten") || "null");
  wanted = undefined;
  return history.state && unwritten?.over === location.hash
    ? unwritten
    : { hash: location.hash, state: history.state };
}
