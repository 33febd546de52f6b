import type { sheets as english } from "../en/sheets.ts";

export const sheets: typeof english = {
  puzzle: "题型",
  anyPuzzle: "任意迷宫",
  puzzles: {
    needsTurns: "恰好需要若干次转弯",
    turns: "最短路线不是转弯最少的",
    doors: "最短路线不是过门最少的",
  },
  exactTurns: "需要的转弯数",
  mazes: "打印内容",
  thisMaze: "当前迷宫",
  newMazes: "各不相同的新迷宫",
  howMany: "数量",
  perPage: "每页个数",
  withKey: "附答案，另起一页",
  others: "换一批",
  printNow: "打印…",
  nameLine: "姓名：",
  fromTo: "从 S 走到 G。",
  doorsAre: "空心的长条是门。",
  keysAre: "圆圈里的字母是钥匙，方框里的是它的锁。",
  pricesAre: "数字是进入该格的代价。",
  marksAre: {
    rubble: "% 是碎石。",
    fire: "* 是火。",
    fuel: "+ 可以加满燃料。",
    portals: "字母相同的两个方框是一对传送门。",
  },
  keyHeading: (title) => (title ? `答案：${title}` : "答案"),
  animation: "搜索动画（GIF）",
  animationAbout: "动画使用页面当前的主题；打开“逐步查看”时还会显示格子上的数字。",
};
