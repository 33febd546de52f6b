/** Fixed, since a browser keeps saved mazes by origin. */
export const DEFAULT_PORT = 1728;

export function linkTo(base: string, fragment: string) {
  return `${base.split("#")[0]}#${fragment}`;
}

export function isLocal(url: string) {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** Beside the page. */
export const LICENCES_FILE = "licences.txt";
