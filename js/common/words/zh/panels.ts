import type { Why } from "#tools";
import type { panels as english } from "../en/panels.ts";
import { directions } from "./search.ts";

const reasons: Record<Why, string> = {
  marked: "已访问过",
  worse: "已有更优的路径",
  tied: "已有同样好的路径",
  dominated: "另一条路径在各方面都不比它差",
  overLimit: "不可能在限制之内到达终点",
  superseded: "已被更优的路径取代",
  lineDone: "它所在的直线已经延伸过",
};

export const panels: typeof english = {
  closeLesson: "隐藏说明",
  download: "下载",
  untitled: "未命名迷宫",
  pastedMaze: "粘贴的迷宫",

  cellKind: "格子种类",

  judgePrints: "输出",
  yourOutput: "你的输出",
  offGrid: (place) => `Nemo 在网格之外的 ${place}，空心标记代表他。`,
  startsOutside: "题目总是从外面的 (0, 0) 出发，所以它的答案可能与这里不同。",
  crossesAxes:
    "题目规定墙在 1 到 199 之间，所以正确的程序在这里也可能得到别的答案。可以从 (0, 0) 周围的任一格出发。",
  copyJudgeInput: "复制为题目输入",

  addRule: "添加规则",
  chooseRule: "请选择…",
  removeRule: (name) => `移除${name}`,
  leastOf: (name) => `${name}：最少`,
  mostOf: (name) => `${name}：最多`,
  jumpTable: "每种跳法写作 dx,dy,代价，用空格隔开",
  limits: { steps: "步数上限", turns: "转弯上限", doors: "门数上限" },
  order: ["最小化", "其次", "第三", "第四", "第五", "第六"],
  none: "无",
  heading: "初始朝向",
  anyHeading: "任意",

  tradeoffsAbout: "在步数、转弯和门数上不被其他路线同时胜过的所有路线。圆点中的数字是门数。",
  tradeoffsIncomplete: "不完整：搜索超出了预算。已列出的路线都经过证明。",
  tradeoffsUnsolved: "点击“求解”即可列出各种权衡。",
  tradeoffsNone: "在限制之内没有路线。",
  versusShortest: "与最短路线相比",
  shortestRoute: "最短",

  fitting: "适用于这个问题",
  notFitting: "不适用于这个问题",
  heuristic: "估价函数",
  heuristics: {
    manhattan: "曼哈顿",
    octile: "八方向",
    euclidean: "欧几里得",
    chebyshev: "切比雪夫",
    zero: "零",
  },
  tightest: (name) => (name ? `${name}（最紧且精确）` : "最紧且精确"),
  weight: "权重",
  showFailure: "看一个让它出错的迷宫",
  comparison: "并排对比",
  compareAll: "比较全部算法",
  result: "结果",
  time: "用时",

  inspectHint: "沿时间轴单步前进，指向或点按格子可查看它的标号。",
  notStarted: "搜索尚未开始。",
  expanded: "已扩展",
  revisits: "重复访问",
  largestQueue: "队列峰值",
  queueFront: (waiting) => `队首（共 ${waiting} 个等待）`,
  notReached: (place) => `在这一步，搜索在 ${place} 没有标号。`,
  labelsAt: (place) => `${place} 的标号`,
  heat: "用热度显示重复访问",

  width: "宽",
  height: "高",
  resize: "调整大小",
  endsMoved: "起点或终点在新的范围之外，已移到范围之内。",
  clear: "清空",

  aims: {
    steps: "步数最少",
    turns: "转弯最少",
    doors: "过门最少",
    cost: "代价最小",
    highest: "最高处最低",
    steepest: "最陡的一步最缓",
  },
  walkTask: (aims) => `目标：${aims.join("，其次")}。`,
  movesNow: "可以走的方向",
  floorBefore: "上一层",
  floorAfter: "下一层",
  takeBack: "退一步",
  hint: "提示",
  restart: "重来",
  stopWalking: "不走了",
  usedOf: (used, limit) => `${used}，上限 ${limit}`,
  hintIs: (move) => `提示：${move}，走到标出的格子。`,
  hintsUsed: (count) => `用了 ${count} 次提示。`,
  walkShut: "规则不允许往那边走。",
  walkStuck: "这里无路可走，请退一步。",
  walkHopeless: "从这里出发已无法遵守规则，请退回几步。",
  walkNoRoute: "在这些规则下，这个迷宫没有路线。",
  walkDry: "再走一步燃料就会耗尽，请退回几步。",
  walkBest: "到达了，而且没有更好的路线。",
  walkBehind: (yours, best) => `到达了，用了 ${yours}，而 ${best} 就够了。`,
  walkOverLimit: "到达了，但超出了限制。",
  walkImpossible: "到达了，但超出了限制；没有路线能满足这个限制。",
  bestRoute: (measures) => `蓝色是最优路线：${measures}`,

  readAs: (format) => `按 ${format} 读取`,

  exampleGroups: { searches: "搜索", rules: "规则与陷阱" },

  blank: "空白",
  blankAbout: "空的网格",
  generate: "生成",
  generator: "生成算法",
  seed: "种子",
  random: "随机",
  loops: "环路",
  doorDensity: "门的密度",
  density: "障碍比例",

  format: "格式",
  picture: "从图片读取迷宫",
  preview: "预览",

  exportGroups: { mazes: "迷宫", judges: "题目输入", route: "路线", pictures: "图片" },
  exportNames: { coordinates: "坐标", lrud: "LRUD" },
  withSolution: "包含答案",
  pictureTitle: "标题",
  allCases: (count) => `全部 ${count} 组`,
  holdsOneCase: (number, count) =>
    `这种格式只能容纳一个迷宫，所以只写出第 ${number} 组。json 可容纳全部 ${count} 组。`,

  recentEmpty: "编辑过的迷宫会出现在这里。",
  licences: "Mazelab 及其所含作品的许可证",
  name: "名称",
  delete: "删除",
  restore: "恢复",
  deletedFor: (days) => `已删除，${days} 天内可以恢复。`,
  deletedMazes: (count) => `已删除（${count}）`,
  notSaved: "未保存",
  reallyDelete: "彻底删除",

  problem: "自己的题目",
  fromSample: "其他题目：从样例推断",

  shortcuts: {
    arrows: "在画布上移动光标",
    space: "在光标处或它朝向的一侧使用工具",
    shiftArrows: "在那一侧绘制，或边走边画",
    enter: "求解",
    presets: "最短、转弯最少、过门最少",
    undo: "撤销与重做",
    escape: "放弃这一笔",
    straight: "画直线",
    erase: "擦除",
    pan: "平移",
    zoom: "缩放与适应窗口",
    play: "播放；后退或前进一次扩展",
    events: "后退或前进一个事件",
    walkDiagonally: "自己走：斜向",
    walkFloors: "自己走：换层",
    walkHelp: "自己走：提示、退一步",
    help: "本列表",
  },
  gestures: { shiftDrag: "Shift + 拖动", rightDrag: "鼠标右键", spaceDrag: "空格 + 拖动" },

  searchState: (place, { heading, keys }, value) =>
    `${place}${heading ? ` 朝${directions[heading]}` : ""}${keys ? `，持有 ${keys}` : ""}，${value}`.replace(
      /^[， ]/,
      "",
    ),
  act: (state, { action, why }) =>
    `${state}：${
      {
        queued: "入队",
        passed: "途经",
        expanded: "出队",
        dropped: `丢弃，${reasons[why]}`,
        skipped: `跳过，${reasons[why]}`,
      }[action]
    }`,
};
