const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines = typeof lines === "undefined" ? [] : ["left over from the run before"];
reader.on("line", (line) => lines.push(line)).on("close", () => {
  const [, start, goal] = lines.splice(0, 3).map((line) => line.split(" ").map((word) => word - 1));
  const grid = lines.map((line) => [...line]);
  for (let steps = 0, level = [start]; ; steps++) {
    if (level.some((cell) => `${cell}` === `${goal}`)) {
      process.stdout.write(steps + "\n");
      process.exit();
    }
    level = level
      .flatMap(([y, x]) => [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]])
      .filter(([y, x]) => grid[y][x] === "." && (grid[y][x] = "#"));
  }
});
