import type { ruleWords as english } from "../en/rules.ts";
import { amount, number } from "./search.ts";

const chosen = (label: string, choices: Record<string, string>) => ({
  label,
  choices,
  says: (name?: string) => (name ? choices[name] : Object.values(choices)[0]) ?? "",
});

const bearing = (way: "north" | "east" | "south" | "west", name: string) => ({
  label: `向${name}步数上限`,
  says: (most: number) => `最多${amount(way, most)}`,
  note: (taken: number) => amount(way, taken),
});

export const ruleWords: typeof english = {
  rules: {
    moves: {
      label: "走法",
      choices: { knight: "马步", table: "自定跳跃表" },
      says: (moves: unknown) => (Array.isArray(moves) ? `按表中的 ${moves.length} 种跳法移动` : "按马步移动"),
    },
    corners: chosen("拐角", {
      none: "斜走需要两侧都畅通",
      one: "斜走需要一侧畅通",
      any: "斜走可以穿过任何拐角",
    }),
    floors: { label: "楼层", says: () => "可以上下一层楼" },
    rubble: { label: "碎石", says: () => "进入碎石算一扇门" },
    numbers: chosen("数字", { prices: "数字是代价", heights: "数字是高度" }),
    arrows: chosen("箭头", { "one-way": "箭头是单行道", doors: "不按箭头走算一扇门" }),
    climb: { label: "爬升", says: (most: number) => `每步最多爬升 ${number(most)}` },
    portals: { label: "传送门", says: () => "传送门通向另一端" },
    goal: {
      ...chosen("目标", {
        any: "到达任一终点",
        every: "经过所有终点",
        keys: "集齐所有钥匙",
        border: "到达边界",
        "other-border": "到达起点以外的边界",
        none: "没有终点：求到每个格子的距离",
        regions: "没有终点：数连通块",
      }),
      note: (count) => `已到 ${count} 个终点`,
    },
    runs: {
      label: "直行",
      says: ([least, most]: number[]) =>
        `两次转弯之间直行${most === undefined ? `至少 ${least}` : most === least ? ` ${least}` : ` ${least} 到 ${most}`} 格，不能掉头`,
      note: (length) => `已直行 ${length} 格`,
    },
    roll: chosen("滚动", { stop: "滚到被挡住为止，须停在终点", pass: "滚到被挡住为止，经过终点即可" }),
    fuel: {
      label: "燃料",
      says: (tank: number) => `容量为 ${number(tank)} 的油箱不能耗尽`,
      note: (used) => `加满后已用燃料 ${number(used)}`,
    },
    fire: { label: "火", says: () => "必须比火先进入格子" },
    maxNorth: bearing("north", "北"),
    maxEast: bearing("east", "东"),
    maxSouth: bearing("south", "南"),
    maxWest: bearing("west", "西"),
    join: chosen("连通条件", { open: "相邻的空格都连通", equal: "只有数字相同的格子连通" }),
    above: { label: "数字大于", says: (bound: number) => `只算数字大于 ${number(bound)} 的格子` },
    below: { label: "数字小于", says: (bound: number) => `只算数字小于 ${number(bound)} 的格子` },
  },
  marks: {
    rubble: ["碎石", "可以打破的障碍，个数受门数上限限制。"],
    arrow: ["箭头", "只能按箭头方向离开。"],
    portal: ["传送门", "点击两个格子把它们连起来。"],
    fire: ["火", "每走一步，火蔓延一格。"],
    refill: ["补给", "加满油箱。请在“限制与规则”中添加燃料。"],
    number: ["数字", "代价或高度，0 到 1,000,000。"],
  },
  atMost: (amount) => `最多 ${amount}`,
  startsFacing: (way) => `出发时朝${way}`,
  turnCosts: (cost) => `转弯代价 ${cost}`,
  doorCosts: (cost) => `过门代价 ${cost}`,
  list: (parts) => parts.join("，"),
  sentence: (parts) => (parts.length ? `${parts.join("；")}。` : ""),
};
