import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export const decode = (bytes: Uint8Array) => legacyHookDecode(bytes);
