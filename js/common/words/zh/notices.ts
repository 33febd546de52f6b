import type { Allowed, Fault, Feature, FileError, Item, LegendFlaw, NoFieldReason, Rule } from "#tools";
import { describeNotice } from "../../describe.ts";
import type { Causes } from "../types.ts";
import { assumptions, symbolName } from "./assumptions.ts";
import { dropReasons } from "./basis.ts";
import { ruleWords } from "./rules.ts";
import { algorithmName, number, unsupportedReasons } from "./search.ts";

const items: Record<Item, string> = {
  cases: "数据组数",
  floors: "层数",
  floor: "层号",
  argument: "参数，如 [[0,1],[1,0]]",
  bracket: "右方括号",
  rows: "行数",
  columns: "列数",
  row: "迷宫的一行",
  cell: "一个格子（一个字符或整数）",
  limit: "上限",
  value: "一个值",
  x: "x 坐标（列）",
  y: "y 坐标（行）",
  walls: "墙的数量",
  doors: "门的数量",
  keys: "钥匙的数量",
  axis: "方向 d",
  length: "长度",
  kind: "钥匙种类",
  position: "Nemo 的位置",
  wallFlag: "墙标记（0 或 1）",
  posts: "形如 +---+ 的一行",
  mapHeader: "由 type、height、width、map 组成的文件头",
  scenario: "version 行及其后每行九个字段的场景",
};

const features: Record<Feature, string> = {
  blocks: "障碍格",
  walls: "薄墙",
  doors: "门",
  terrain: "地形",
  lockedCells: "上锁的格子",
  lockedDoors: "上锁的门",
  keys: "钥匙",
  numbers: "1 到 9 以外的数字",
  marks: "特殊格子",
  floors: "楼层",
};

const ends = { start: "起点", goal: "终点" };

const shapes = {
  number: "一个数",
  flag: " true 或 false",
  text: "带引号的文本",
  list: "方括号中的列表",
  fields: "花括号中的对象",
  point: " [x, y]，即两个非负整数",
  pair: "一对数",
  keyEntry: ' [x, y, "字母"]',
};

function allowance(allowed: Allowed) {
  if (allowed.kind === "whole") return ` ${number(allowed.least)} 到 ${number(allowed.most)} 的整数`;
  if (allowed.kind === "decimal")
    return ` ${number(allowed.least)} 到 ${number(allowed.most)} 的数，最多三位小数`;
  if (allowed.kind === "span") return `最小值，或最小值和不小于它的最大值，范围 1 到 ${number(allowed.most)}`;
  if (allowed.kind === "jumps")
    return ` four、eight、knight，或最多 ${allowed.most} 种不同的跳法，每种是 dx、dy（不全为 0，不超过 ${number(allowed.reach)}）和 0 到 ${number(allowed.price)} 的代价`;
  return allowed.kind === "oneOf" ? ` ${allowed.names.join("、")} 之一` : shapes[allowed.kind];
}

function faultOf(fault: Fault) {
  switch (fault.kind) {
    case "length":
      return `应有 ${fault.expected} 格，实际有 ${fault.found} 格`;
    case "value":
      return `含有“${fault.found}”，这里只允许：${fault.allowed}`;
    case "blocked":
      return `在障碍格 (${fault.at}) 中放了东西`;
    case "outside":
      return `是 (${fault.at})，在 ${fault.width}×${fault.height} 的迷宫之外`;
  }
}

function unsupportedInField(why: NoFieldReason) {
  switch (why.kind) {
    case "rule":
      return `规则“${why.rule}”`;
    case "locks":
      return "锁";
    case "turns":
      return "转弯";
    case "peak":
      return `最小化“${why.measure}”`;
    case "limit":
      return `限制“${why.measure}”，除非它是第一个最小化的指标`;
  }
}

const flaws: Record<FileError, (found: string) => string> = {
  tooLong: (most) => `题目文件最多 ${most} kB。`,
  syntax: (line) => `“${line}”不是合法的 TOML。文字和符号要放在英文引号里，每个名称只能出现一次。`,
  section: (name) => `“${name}”应当是一节的标题，写作 [${name}]。`,
  repeated: (name) => `“${name}”已被使用。`,
  noFloor: () => "图例需要一个表示普通地面的符号：open、price、height 或 arrow。",
  notInLegend: (name) => `图例中没有“${name}”。`,
  word: (text) =>
    `“${text}”既不是 k 这样的名称，也不是 rows、columns、side、floors、grid、start.row、start.column、goal.row 或 goal.column。`,
  sizeLate: (name) => `“${name}”必须写在网格和起终点之前。`,
  list: (text) =>
    `“${text}”不是列表。请依次写长度、lines、values 或 letters，以及一项的内容，如 "k lines: cell.row cell.column"。`,
  marks: () =>
    "mark 列表代替网格。它的长度必须是一个变量，只能包含坐标，不能与 grid 同用，图例必须恰好有两个符号。",
  condition: (text) => `“${text}”不是条件。条件形如 "l <= r"、"start != goal" 或 "distinct cell"。`,
  noSize: (name) => `输入格式没有给出 ${name}，因此要在范围中固定它，如 ${name} = 8。`,
  noEnd: (end) => `没有说明 ${end} 在哪里。请给它一个符号、输入中的坐标，或在规则中指定一个角。`,
  endTwice: (end) => `图例、输入格式和规则中不止一处指定了 ${end} 的位置。`,
  unused: (name) => `没有规则用到输入中的“${name}”。请添加一条，如 maxDoors = "${name}"。`,
  amount: (text) => `“${text}”既不是整数，也不是输入中的数，如 "k" 或 "k-1"。`,
  range: () => "请给出一个数、[最小值] 或 [最小值, 最大值]，且在规则允许的范围内。",
  needs: (what) => `这里需要 ${what}。`,
  beside: (name) => `这一项不能与“${name}”同时使用。`,
  conflict: (name) => `这项限制与“${name}”冲突。请修改或删去其中一项。`,
  notMinimized: (name) => `各条最优路线的 ${name} 可能不同。请把它加入 minimize，或改为输出别的量。`,
  notWhole: () => "斜走一步的代价是 √2，总代价不是整数。请用走法表给出八个方向。",
  unwritable: (hole) => `在这些规则下无法用 ${hole} 写出路线。`,
};

const legendFlaws: Record<LegendFlaw, (found: string) => string> = {
  symbol: (text) =>
    `“${text}”不是符号。请给出一个字符、一个整数或 a-f 这样的范围。空格、逗号、引号和括号只用来分隔格子。`,
  meaning: (text) =>
    `未知的格子类型“${text}”。可用：open、wall、start、goal、ends、rubble、fire、refill、portal、key、lock、arrow north（east、south、west）、price N、height N。`,
  tooMany: (name) => `“${name}”超出了 10 种钥匙、26 对传送门或数值 1,000,000 的上限。`,
  repeated: flaws.repeated,
};

const ruleName = (name: string) => ruleWords.rules[name as Rule]?.label ?? name;

const questionParts: Partial<Record<string, string>> = {
  steps: "最少步数",
  turns: "最少转弯",
  doors: "最少过门",
  cost: "最小代价",
  highest: "最高点最低",
  steepest: "最陡一步最缓",
  maxSteps: "步数上限",
  maxTurns: "转弯上限",
  maxDoors: "过门上限",
  heading: "起始朝向",
  diagonal: "能否斜向移动",
  turnCost: "转弯代价",
  doorCost: "过门代价",
};

export const onLine = (line: number, message: string) => `第 ${line} 行：${message}`;

export const inFormat = (format: string, message: string) => `${message}（按 ${format} 读取。）`;

const quotedParts = (names: string[]) =>
  names.map((name) => `“${questionParts[name] ?? ruleName(name)}”`).join("");

export const causes: Causes = {
  ...assumptions,
  measures: () => "请从 steps、turns、doors、cost、highest、steepest 中选择至少一项来最小化，且不要重复。",
  price: ({ most }) => `转弯或过门的代价最多为 ${number(most)}。`,
  share: ({ name }) => `${name} 的比例必须在 0 到 1 之间。`,
  weight: ({ most }) => `权重必须在 0 到 ${most} 之间。`,
  noEnd: ({ end }) => `迷宫没有${ends[end]}。`,
  endOutside: ({ end, at, width, height }) => `${ends[end]} (${at}) 在 ${width}×${height} 的迷宫之外。`,
  endBlocked: ({ end, at }) => `${ends[end]} (${at}) 是障碍格。`,
  misfit: ({ algorithm, why }) =>
    `${algorithmName(algorithm)} 不适用于这个问题：它${unsupportedReasons[why]}。`,
  invalid: ({ name, entry, allowed }) =>
    `“${name}”${entry ? `的第 ${entry} 项` : ""}必须是${allowance(allowed)}。`,
  budget: () => "搜索超出了计算量或内存的预算，因此没有答案。",
  size: ({ width, height, most }) => `迷宫将是 ${width}×${height}，而每边必须在 1 到 ${most} 之间。`,
  fileSize: ({ megabytes }) => `输入太大，上限是 ${megabytes} MB。`,
  tooManyLines: ({ most }) => `文件最多 ${number(most)} 行。`,
  lineTooLong: ({ most }) => `一行最多 ${number(most)} 个字符。`,
  unknownField: ({ name }) => `没有名为“${name}”的字段，请检查拼写。`,
  tooManyCases: ({ most }) => `数据超过了 ${number(most)} 组。`,
  tooManyCells: ({ most }) => `各组数据的格子总数超过了 ${number(most)}。`,
  imageSize: ({ most, side }) => `图片最多 ${number(most)} 像素，每边最多 ${number(side)} 像素。`,
  jsonDepth: ({ most }) => `这里的列表和对象嵌套超过了 ${most} 层，迷宫文件不会这样。`,
  jsonValues: ({ most, lists }) => `json 文件最多包含 ${number(most)} 个值、${number(lists)} 个列表。`,
  jsonSyntax: ({ found }) => `${found && `“${found}”处`}不是有效的 JSON。请检查逗号、括号和英文双引号。`,
  pictureSize: ({ most }) => `图片每边最多容纳 ${most} 格。`,
  linkTooLong: ({ most }) =>
    `这个迷宫太大，放不进链接（超过 ${number(most)} 个字符）。请改用 json 文件发送。`,
  empty: () => "输入中没有迷宫。",
  notText: () => "这既不是文本，也不是可以读取的图片。如果是文本，请另存为 UTF-8。",
  tooManySymbols: ({ most }) => `网格最多有 ${number(most)} 种不同的符号。`,
  unknownSymbol: ({ found, column }) => `看不出第 ${column} 列的${symbolName(found)}是什么意思。`,
  unused: ({ name }) => `这个输入用不到${name === "legend" ? "图例" : "图层"}。`,
  wrongSize: ({ found, width, height }) => `“${found}”像是网格的大小，但网格宽 ${width}、高 ${height}。`,
  elided: () => "这里的“...”表示有格子没有打印出来。请保存整个数组，例如用 numpy.savetxt。",
  severalArrays: () => "这里开始了第二个数组。请一次只打开一个。",
  xmlSyntax: () => "这不是有效的 XML。",
  tiledSetting: ({ found }) =>
    found === "externalLevels"
      ? "这个 LDtk 项目的每个关卡都在单独的文件中。请打开其中一个 .ldtkl 文件。"
      : `无法读取“${found}”的地图。请保存为正交地图，图层格式选 CSV。`,
  tileCount: ({ name, expected, found }) =>
    `图层“${name}”应有 ${number(expected)} 个图块，实际有 ${number(found)} 个。`,
  isPicture: () => "这个 SVG 不含 Mazelab 的迷宫数据。请作为文件打开，按图片读取。",
  noMazeInImage: () => "图片中找不到由矩形格子组成的迷宫。请裁剪到只剩迷宫，或换一个阈值。",
  severalMazes: () => "图片中有多个迷宫，请裁剪到只剩一个。",
  ambiguous: ({ formats }) => `这可能是 ${formats.join(" 或 ")}。请选择格式。`,
  missing: ({ item }) => `输入到此结束，但后面还应有${items[item]}。`,
  expected: ({ item, found }) => `此处应为${items[item]}，却读到“${found}”。`,
  range: ({ item, found, least, most }) => `${items[item]}应在 ${least} 到 ${most} 之间，却读到 ${found}。`,
  rowLength: ({ expected, found }) => `这一行长度为 ${found}，应为 ${expected}。`,
  character: ({ found, column, allowed }) => `第 ${column} 列出现了意外的“${found}”。此处允许：${allowed}`,
  leftover: ({ found }) => `输入本应结束，后面却还有“${found}”。是不是某个数量写小了？`,
  blankLine: () => "这个空行似乎隔开了两个迷宫。请一次打开一个。",
  marks: ({ mark, expected, found }) => `迷宫应有 ${expected} 个“${mark}”，实际有 ${found} 个。`,
  missingArgument: ({ name }) => `缺少参数“${name}”。`,
  unknownProblem: ({ name }) => `没有题目“${name}”。`,
  legend: ({ flaw, found }) => legendFlaws[flaw](found),
  flaw: ({ flaw, found }) => flaws[flaw](found),
  noLegalCase: () => "找不到同时满足本题全部范围和保证的输入。",
  noSample: () => "没有可用来推断输入的样例。",
  noMethod: ({ count }) => `样例是某个方法的参数，但参考程序中没有接受 ${count} 个参数的方法。`,
  noLayoutFits: ({ sample }) => `样例 ${sample} 看起来不是由网格、数字和列表组成的，因此无法推断它的格式。`,
  samplesDiffer: ({ sample }) => `样例 ${sample} 的格式与前面的样例不同。`,
  needsReference: () => "本题的答案来自参考程序（一份通过的代码或暴力解法），但还没有提供。",
  sampleUnread: ({ sample, reason }) =>
    `样例 ${sample} 不符合题目描述，因此没有检查任何程序。${reason ? describeNotice({ causes, onLine, inFormat }, reason) : ""}`,
  sampleDiffers: ({ sample, stated, computed, byReference }) =>
    byReference
      ? `参考程序与样例 ${sample} 不一致，因此没有检查任何程序。样例输出是“${stated}”，参考程序却输出“${computed}”。它是本题的解法吗？本题的正确输出唯一吗？`
      : `题目描述与样例 ${sample} 不一致，因此没有检查任何程序。样例输出是“${stated}”，按描述得到的却是“${computed}”。请修改描述；如果样例属于另一道题，请删去它。`,
  sampleRewritten: ({ sample, input, byReference }) =>
    `${byReference ? "参考程序" : "你的程序"}能通过样例 ${sample}，但按题目描述重新写出同一个样例后就不行了。多半是输入的描述有误，因此没有结论。重新写出的样例是：\n${input.trimEnd()}`,
  referenceFailsSample: ({ sample, reason, status }) =>
    `参考程序在样例 ${sample} 上${dropReasons[reason]}${reason === "crash" && status ? `（${status}）` : ""}，因此没有检查任何程序。`,
  referenceFailsOften: ({ failed, tried, reason, input }) =>
    `生成的 ${number(tried)} 组数据中，有 ${number(failed)} 组参考程序给不出答案，因此没有结论。题目描述多半允许了题面禁止的输入。例如，参考程序在这个输入上${dropReasons[reason]}：\n${input.trimEnd()}`,
  noPackage: () => "无法为本题生成题目包：它的答案需要参考程序，或需要 Mazelab 尚不支持的输出校验器。",
  notNeighbours: () => "这两个格子不相邻。",
  noVersion: () => '这段 JSON 没有版本号。迷宫文件以 {"mazelab": 2, "cells": [...]} 开头。',
  missingField: ({ name }) => `字段“${name}”缺失或为空。`,
  rowCount: ({ name, expected, found }) => `“${name}”应与“cells”一样有 ${expected} 行，实际有 ${found} 行。`,
  entry: ({ name, entry, fault }) => `“${name}”的第 ${entry} 项${faultOf(fault)}。`,
  newerPart: () => "其中有较新版本 Mazelab 的规则或格子，请更新后再打开。",
  clash: ({ one, other }) => `规则“${ruleName(one)}”和“${ruleName(other)}”放在一起没有意义，请去掉一条。`,
  needsWholeNumbers: () => "高度、“above”和“below”要求迷宫中的数字都是整数。",
  noRoom: ({ end, at, size }) =>
    `${size}×${size} 的单位放不进${end === "start" ? "起点" : "终点"} (${at})，该坐标是单位的左上角。`,
  fraction: ({ price }) => `${price} 与其他代价没有不超过 1,000 的公分母。请把所有代价保留到三位小数。`,
  priceBesideFractions: ({ most }) => `使用这些小数时，代价不能超过 ${number(most)}。`,
  wideUnit: ({ feature }) => `有${features[feature]}的迷宫不能使用“unitSize”。`,
  needsHeights: ({ name }) => `“${name}”需要数字表示高度，而现在数字是代价。`,
  noField: ({ why }) => `距离图不支持${unsupportedInField(why)}。`,
  kind: ({ found }) =>
    `未知的格子类型“${found}”。可用 open、wall、rubble、fire、refill、带方向的 arrow，或带字母的 key、lock、portal。`,
  kindClash: ({ one, other }) => `一个格子不能既是“${one}”又是“${other}”，请只保留一个。`,
  unknownTile: ({ tile, at }) =>
    `图例中没有位于 (${at.join(", ")}) 的图块 ${tile}。请给每种图块一个含义，例如 { ${tile}: "wall" }。`,
  raggedTiles: ({ count, width }) => `${count} 个图块排不满每行 ${width} 个的整行。`,
  needsGoal: () => "这需要终点，而当前问题没有终点。",
  onlyForRegions: ({ name }) => `“${name}”只适用于连通块。请去掉它，或把 goal 设为“regions”。`,
  notForRegions: ({ name }) => `“${name}”适用于路线，不适用于连通块。请去掉它。`,
  noSuchPuzzle: () => "没有找到这样的迷宫。请加大尺寸、换一种生成算法或换一个数字。",
  noKeys: () => "目标是集齐钥匙，但迷宫里没有钥匙。",
  tooManyGoals: ({ most }) => `要经过所有终点，终点最多只能有 ${most} 个。`,
  portalPair: ({ letter, found }) => `传送门 ${letter} 必须正好占两个格子，现在是 ${found} 个。`,
  tooMuchToRemember: () => "这些规则加起来超出了一个状态能记录的信息。请去掉或调低某个方向的步数上限。",
  floors: ({ floors, height }) => `${height} 行无法平均分成 ${floors} 层。`,
  missingCell: ({ at }) => `没有任何一行描述格子 (${at})。`,
  repeatedCell: ({ at }) => `格子 (${at}) 被描述了两次。`,
  wallMismatch: ({ at }) => `格子 (${at}) 与相邻格子对两者之间是否有墙说法不一。`,
  needsMap: () => "这是场景列表，请与它的地图一起打开。",
  scenarioSize: ({ width, height }) => `这个场景属于另一张 ${width}×${height} 的地图。`,
  linkDamaged: () => "链接不完整或已损坏。请对方重新发送完整的链接。",
  newer: ({ version }) => `它由更新版本的 Mazelab 生成（格式 ${version}）。请更新后再打开。`,
  cannotHold: ({ format, features: lacking }) =>
    `${format} 无法保存这个迷宫的${lacking.map((one) => features[one]).join("、")}。`,
  notSquare: ({ format }) => `${format} 只能保存正方形迷宫。`,
  oneMazeOnly: ({ format, found }) => `${format} 只能保存一个迷宫，而现在有 ${found} 个。`,
  noSymbol: ({ format, at }) => `${format} 没有表示格子 (${at}) 中内容的符号。`,
  crowded: ({ format }) => `${format} 每格只有一个字符，而这里有的格子含两样东西，例如起点和钥匙。`,
  noRoute: () => "没有可以导出的路线。",
  endsNotKept: ({ format }) => `${format} 无法原样保存起点和终点。`,
  questionNotKept: ({ format, order, fields }) =>
    `${format} 无法保存${quotedParts([...order.slice(0, 1), ...fields])}。`,
  problemDiffers: ({ format, added, replaced }) => {
    const differences = [
      added.length && `会加上${quotedParts(added)}`,
      replaced.length && `对${quotedParts(replaced)}有自己的设置`,
    ];
    return `${format} ${differences.filter(Boolean).join("；")}。`;
  },
  measureDiffers: ({ format, kept, asked }) =>
    `${format} 求的是${quotedParts([kept])}，而不是${quotedParts([asked])}。`,
  needsFormat: ({ label }) => `从这段文本看不出它的格式。要得到同样的迷宫和问题，打开时请选择格式 ${label}。`,
  reopensChanged: ({ format }) => `写成 ${format} 后，再打开时不是同一个迷宫；json 可以原样保留它。`,
  tooFine: ({ most }) => `每边超过 ${most} 格，图片印在纸上会细得看不清，但仍能原样重新打开。`,
  scenariosNotKept: () => "场景没有写出；json 可以保留它们。",
  pastJudgeRange: ({ format }) => `这超出了 ${format} 规定的数据范围。`,
  enclosed: () => "题目中的平面是开放的，因此给迷宫加了外墙，并在起点旁留了缺口。",
  converted: ({ feature }) =>
    feature === "blocks" ? "障碍格已变为四面有墙的格子。" : "每条边已变为一个格子，所有路线的步数因此加倍。",
};
