// The formats that a maze can be exported to.

/** A format's name, a problem's id, or "json", "svg", "png", "coordinates" or "lrud". */
export type Target = string;

/** All other formats use .txt. */
export const EXTENSIONS: Partial<Record<Target, string>> = {
  json: "json",
  svg: "svg",
  png: "png",
  movingai: "map",
  mms: "num",
};
