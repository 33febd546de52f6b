import type { study as english } from "../en/study.ts";

const neighbours = "邻格从北开始按顺时针尝试。";

export const study: typeof english = {
  notSolved: "还没有可以查看的搜索。",
  previousEvent: "上一个事件",
  nextEvent: "下一个事件",
  pseudocode: (algorithm) => `${algorithm} 的伪代码`,
  goalFound: "已找到终点。",
  isOver: "搜索结束。",
  again: {
    sameState: "它重复入队了：格子出队时才关闭，两者中后出队的会被跳过。",
    meets: "另一端的搜索已经到过这个格子，两边的搜索在这里相遇。",
    otherState: "这个格子入过队，但那是另一个状态。",
    kept: "这个格子入过队，但新的路径仍可能得到更优的答案。",
  },
  orders: {
    astar: `g 是已走的代价，h 是对剩余部分的估计，f 是两者之和。f 最小的先出队，相同时取最新的。${neighbours}`,
    greedy: `h 是对剩余部分的估计。h 最小的先出队，相同时取最新的。${neighbours}`,
    dijkstra: `值最小的先出队，相同时取最早的。${neighbours}`,
    bfs: `最早入队的先出队。${neighbours}`,
    dfs: `最新入栈的先出栈。${neighbours}`,
    "mark-once": "转弯最少的先出队，相同时取最早的。",
    "one-mark": "值最小的先出队，相同时取最早的。",
  },
  showMistake: "看搜索怎样出错",
  ofSecond: "（第二个）",
  handsOver: (algorithm) => `交给 ${algorithm} 处理`,
  counting:
    "改变朝向算一次转弯，掉头算两次。除非规则另有规定，只有绕过拐角的两条路都没有障碍、墙、门和锁时才能斜走。",
};
