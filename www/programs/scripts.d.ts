/** A module and all its imports, as the text of one script. The build's `scripts` plugin makes it. */
declare module "*?script" {
  const text: string;
  export default text;
}
