import type { Algorithm, Direction, Measure, Unsupported } from "#tools";
import type { search as english } from "../en/search.ts";

export const number = (value: number) => value.toLocaleString("zh", { maximumFractionDigits: 3 });

const amounts: Record<Measure, string> = {
  steps: "# 步",
  turns: "# 次转弯",
  doors: "# 扇门",
  cost: "代价 #",
  highest: "最高 #",
  steepest: "最陡 #",
  north: "向北 # 步",
  east: "向东 # 步",
  south: "向南 # 步",
  west: "向西 # 步",
};
export const amount = (measure: Measure, value: number) => amounts[measure].replace("#", number(value));

export const unsupportedReasons: Record<Unsupported, string> = {
  measure: "最小化的是别的指标",
  otherLimits: "无法限制其他指标",
  locks: "不记录钥匙",
  diagonals: "不走斜线",
  noDiagonals: "需要允许斜向移动",
  heading: "不支持初始朝向",
  notPlain: "只适用于仅有空地和障碍、且移动代价不变的网格",
  rules: "不支持当前的某条规则",
  noLocks: "需要有锁",
  regions: "不能求连通块",
  noLines: "需要滚动，或有上限的直行",
  severalEnds: "只支持一个起点和一个终点",
};

const algorithmNames: Record<Algorithm, string> = {
  auto: "自动选择",
  bfs: "BFS",
  bidirectional: "双向 BFS",
  "zero-one-bfs": "0-1 BFS",
  dijkstra: "Dijkstra",
  astar: "A*",
  "bit-astar": "位并行 A*",
  "bit-rays": "位并行射线扩展",
  "bit-rooms": "位并行逐房间扩展",
  jps: "跳点搜索",
  rays: "射线扩展",
  rooms: "逐房间扩展",
  pareto: "帕累托标号法",
  "requeue-bfs": "重复入队的 BFS",
  "relaxing-dfs": "带松弛的 DFS",
  spfa: "SPFA",
  "bellman-ford": "Bellman-Ford",
  greedy: "贪心搜索",
  dfs: "DFS",
  "mark-once": "入队即标记",
  "drop-ties": "丢弃并列",
  "bfs-counting-doors": "数门的 BFS",
  "frugal-bfs": "记录最少门数的 BFS",
  lines: "整段直行搜索",
  dial: "Dial 桶队列",
  "key-tour": "钥匙巡回 A*",
  "one-mark": "每格一个标记",
};
export const algorithmName = (algorithm: string) => algorithmNames[algorithm as Algorithm] ?? algorithm;

export const directions: Record<Direction, string> = {
  north: "北",
  east: "东",
  south: "南",
  west: "西",
  northeast: "东北",
  southeast: "东南",
  southwest: "西南",
  northwest: "西北",
};

export const search: typeof english = {
  number,
  amount,
  unsupportedReasons,
  directions,
  algorithmName,
  sealed: "无解：到不了终点",
  notTogether: "无解：每个限制单独都能满足，但无法同时满足",
  fieldFound: (reached, farthest) => `可到达 ${number(reached)} 格 · 最远：${farthest}`,
  overBudget: "已停止：搜索超出了计算量或内存的预算",
  needs: (needs) =>
    `无解：到达终点至少需要 ${needs.map(({ measure, needed, limit }) => `${amount(measure, needed)}（上限是 ${number(limit)}）`).join("和 ")}`,
  noRouteBecause: (parts) => `无解：${parts.join("；")}`,
  withLimits: (kept, needed) => `限 ${kept.join("、")}时${needed ? `需要 ${needed}` : "没有路线"}`,
  pastLimit: (algorithm, route) => `${algorithm} 只找到一条超出限制的路线：${route}`,
  grade: (grade) =>
    ({
      exact: "精确",
      firstMeasure: "对第一个指标精确",
      notAlwaysBest: "不保证最优",
      overestimates: "不保证最优：估价可能偏高",
      flawed: "有缺陷",
    })[grade],
};
