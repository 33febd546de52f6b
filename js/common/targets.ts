// What a maze can be written as.

/** A format's name, a problem's id, or "json", "svg", "png", "coordinates" or "lrud". */
export type Target = string;

/** Any other's files end in .txt. */
export const EXTENSIONS: Partial<Record<Target, string>> = {
  json: "json",
  svg: "svg",
  png: "png",
  movingai: "map",
  mms: "num",
};
