// Decodes text files.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Decodes UTF-8, or UTF-16 if the bytes start with its byte-order mark. */
export const decode = (bytes: Uint8Array) => legacyHookDecode(bytes);
