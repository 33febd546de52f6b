import type { Mistake, Obstacle, OutputError } from "#tools";
import { cellName, type checking as english } from "../en/checking.ts";
import { search } from "./search.ts";

const { amount, number } = search;

const habits: Partial<Record<Mistake, string>> = {
  "one-mark": "每格只记一个标记",
  "depth-first": "深度优先",
  "marks-early": "入队时就标记状态",
};

export const obstacles: Record<Obstacle, string> = {
  outside: "走出了网格",
  wall: "撞到了墙",
  barred: "是规则不允许的",
  fatal: "到得太晚，或超出了限制",
  notAMove: "去了一步走不到的格子",
};

function slip(found: OutputError) {
  switch (found.kind) {
    case "missing":
      return "它没有输出答案。";
    case "unreadable":
      return "它的输出不符合题目要求的格式。";
    case "extra":
      return "它在最后一个答案之后还有输出。";
    case "wrongStart":
      return "它的路线不是从起点开始的。";
    case "illegalMove":
      return `它的路线第 ${found.number} 步（从 ${cellName(found.from)} 出发）${obstacles[found.obstacle]}。`;
    case "stopsShort":
      return `它的路线停在 ${cellName(found.at)}，那里不是终点。`;
    case "overLimit":
      return "它的路线超出了限制。";
    case "notBest":
      return `它的路线为 ${amount(found.measure, found.found)}，而 ${amount(found.measure, found.best)} 就够了。`;
    case "notFirst":
      return "它的路线是最优的，但不是字典序最小的那条。";
    case "misreported":
      return "它的路线正确，但一同输出的数字与路线不符。";
    case "value":
      return "";
  }
}

export const checking: typeof english = {
  mistakes: {
    "one-mark": [
      "它的表现像是每格只记一个标记，但到达同一格时的朝向、钥匙、已破的墙、燃料或直行长度可以不同。",
      "请标记完整的状态，而不只是格子。",
    ],
    "ignores-weights": [
      "它的表现像是按普通队列的顺序取状态，但各步的代价不同，最先到达的未必最便宜。",
      "请用优先队列，或把零代价的走法放到双端队列的队首，并允许更优的到达替换较差的。",
    ],
    "depth-first": [
      "它的表现像是深度优先搜索，找到第一条路线就不再改进。",
      "请从队首取状态，不要用栈或递归。",
    ],
    "right-down-only": ["它的表现像是只向右和向下走。", "最优路线可能需要向上或向左，请搜索所有方向。"],
    "swapped-axes": ["它的表现像是把行和列弄反了。", "请检查尺寸、坐标、边界判断和输出中哪一个在前。"],
    "off-by-one": ["它找到的每个答案都差 1。", "请检查起点的初值，以及数的是格子还是步数。"],
    "strict-limit": [
      "它的表现像是在某个限制或与火的比较中把 < 和 ≤ 写反了。",
      "请看题目对恰好等于限制的情形是怎么说的。",
    ],
    "one-source": ["它的表现像是只用了多个起点或火源中的一个。", "请在搜索开始前把它们全部入队。"],
    "start-is-goal": ["它只在一步都不用走时出错。", "请在查看邻格之前先判断起点本身。"],
    "stale-state": [
      "每组数据单独运行时它都正确，跟在另一组之后就出错。",
      "请在每组数据之前清空所有数组、队列和计数器。",
    ],
    wording: ["它的数值正确，但输出的文字不对。", "请与题目的拼写、大小写和标点保持一致，不要输出别的内容。"],
    "too-small": [
      "它在小数据上正确，从某个规模起就出错。",
      "请对照题目的范围检查数组和队列的大小、“无穷大”的取值和递归深度。",
    ],
    "marks-early": [
      "它的表现像是优先队列搜索在入队时就确定了状态，但更便宜的到达可能在后面。",
      "请在出队时才做标记、才在终点停止。",
    ],
    "one-goal": ["它的表现像是只认多个终点中的一个。", "到达任何一个终点都应停止。"],
    "one-case": ["它只回答了输入中的第一组数据。", "请一直读到输入结束。"],
    "no-route": ["有路线时它都正确，没有路线时都出错。", "请检查搜索结束仍未找到时它输出什么。"],
  },
  slip,
  stages: {
    small: "正在测试小数据",
    traps: "正在测试本题的陷阱",
    large: "正在测试大数据",
    gathering: "发现错误，正在收集证据",
    shrinking: "正在缩小",
    explaining: "正在查找原因",
  },
  evidence: (mistake, failures, passes) =>
    mistake === "stale-state" || mistake === "one-case"
      ? `这份输入出错，而单独运行的 ${number(passes)} 组数据全部正确。`
      : `全部 ${number(failures)} 组错误数据都与此相符${passes ? `，${number(passes)} 组正确数据也是` : ""}。`,
  alike: (others) =>
    others.length
      ? `在这道题上，仅凭答案无法把它与${others.map((other) => habits[other] ?? other).join("或")}的搜索区分开。`
      : "",
  nothing: "（无）",
  nothingFits: "Mazelab 已知的错误没有一种能解释它的全部答案，因此不作判断。",
  firstWrong: (at, right, said) =>
    `沿最优路线，它最先算错的格子是 ${at}：这一格的答案是“${right}”，它给出“${said}”。`,
  lostAt: (at) => `一个给出完全相同答案的搜索在 ${at} 丢掉了最优路线。`,
  wrongFrom: (at) => `它最先在 ${at} 出错，即红框所在的格子。`,
};
