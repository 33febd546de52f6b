import type { workspace as english } from "../en/workspace.ts";
import { checking, obstacles } from "./checking.ts";
import { search } from "./search.ts";

const { number } = search;

export const workspace: typeof english = {
  yourCode: "你的代码",
  hint: (method) =>
    `把你要提交的 C、C++、Python 或 JavaScript 代码原样粘贴到这里。\n${method ? `会像 LeetCode 那样调用其中的 ${method}。` : "它从标准输入读取数据。"}代码只在本浏览器中运行，不会发送到任何地方。`,
  check: "检查",
  language: "语言",
  trySample: (other) => `试试一份错误的解法${other ? `（${other}）` : ""}`,
  backToOwn: "回到你的代码",
  savedPrograms: (count) => `已保存的代码（${count}）`,
  lineCount: (count) => `${count} 行`,
  programDeleted: "已删除这份代码。",
  otherLanguage: "其他语言？粘贴它的输出",
  notSaved: "浏览器存储已满或被禁用，刷新后代码会丢失。",

  downloading: {
    clang: (megabytes) => `正在下载 C 和 C++ 编译器，共 ${megabytes} MB。下次无需再下载。`,
    python: (megabytes) => `正在下载 Python，共 ${megabytes} MB。下次无需再下载。`,
    numpy: (megabytes) => `正在下载 NumPy，共 ${megabytes} MB。下次无需再下载。`,
  },
  stages: {
    starting: "正在启动 C 和 C++ 编译器…只需启动一次，下次检查会更快。",
    building: "正在准备你的程序…",
    watching: "正在跟踪你的搜索…",
  },

  headline: (verdict, { size: [rows, columns], run, seconds }) => {
    const maze = `在 ${rows} 行 ${columns} 列的迷宫上`;
    if (run.ending === "outOfMemory") return `${maze}内存超限`;
    if (verdict === "slow") return `超时：${maze} ${seconds} 秒内没有答案`;
    if (verdict === "crash") return `${maze}崩溃：${checking.status(run.status)}`;
    return run.ending === "flooded" ? `${maze}输出超限` : `${maze}答案错误`;
  },
  expected: "应输出",
  printed: "你的输出",
  edited: "这是上次修改之前的结果。",
  otherMaze: "这个结果说的不是屏幕上的迷宫。",
  showFailingMaze: "显示出错的迷宫",
  amongCases: (which, count) => `出错的输入含 ${count} 组数据。迷宫显示的是第 ${which} 组。`,
  slowOnSmall: "迷宫这么小，多半是死循环，或搜索反复回到同一处。",
  slowOnLarge: "即使考虑到浏览器较慢，这也远远超过了评测机的时限。",
  skipped: (count) =>
    `因时间关系，略过了 ${number(count)} 组最大的数据。浏览器比评测机慢，这不说明它在评测机上的速度。`,
  tooDeep: (count) =>
    `有 ${number(count)} 组数据的递归深度超过了浏览器的限制，因此未作检查。评测机可能允许更深。`,
  needsWideLong: "“long”为 64 位时（如 Linux）它是对的，为 32 位时（如 Windows 评测机）会出错。",
  input: "输入",
  copyInput: "复制输入",
  downloadInput: "下载输入",
  errors: "标准错误输出",

  tabs: { problem: "题目", code: "代码", result: "结果" },
  editorWidth: "编辑器的宽度",
  limits: "限制",
  sizeNames: { rows: "行数", columns: "列数", floors: "层数", cells: "格子数" },
  resources: (seconds, megabytes) => `${number(seconds)} 秒，${number(megabytes)} MB`,
  isSample: "这是一份作为示例的错误解法。",
  useOwn: "粘贴你的代码",
  sample: "样例",
  thisMaze: "这个迷宫",
  beforeCheck: "粘贴你的代码，然后按“检查”。Mazelab 会用几百组数据运行它，并显示出错的最小一组。",
  checking: "正在检查…",
  cancelled: "检查已取消",
  cancelledAbout: "没有得出结果。按“检查”可重新开始。",
  lastCheck: "上一次检查",
  runningHere: "正在这个迷宫上运行…",
  noResultHere: "这个迷宫上没有结果",
  openInPlayground: "在迷宫演示中打开这个迷宫",

  hints: { 1: "出错的迷宫", 2: "原因", 3: "修复" },
  maze: {
    fails: "你的程序在图中的迷宫上出错。",
    rightRoute: "蓝色色带是一条正确的路线。",
    play: "播放时间轴可以观看你自己的搜索。",
    draw: "绘制迷宫或粘贴一组输入，你的代码就会在新迷宫上运行。",
    counted: "图中是一个小迷宫，数字表示你的搜索到过每个格子多少次。",
    tooLarge: "出错的迷宫太大，无法显示。可以下载它的输入自己运行。",
  },
  showCause: "显示原因",
  showCauseHint: "也可以先自己找一找。",

  maxWalls: "最多破墙",
  showGrid: "图中显示",
  searchOrder: "搜索的顺序",
  layer: "层",
  latestLayer: (layer) => `${layer}（自动）`,
  coordinates: {
    inGrid: (isRowFirst, hasFloors, first) =>
      `格子记作 (${hasFloors ? "层, " : ""}${isRowFirst ? "行, 列" : "列, 行"})，从 ${first} 数起`,
    inCode: (first) => `；你的代码从 ${first} 数起`,
    onPlane: "格子记作其左下角的 (x, y)，y 向上增大",
  },
  legend: {
    rightRoute: "一条正确的路线",
    written: (name) => `已写入“${name}”`,
    order: "你的搜索，从先到后",
    counts: "访问次数从少到多",
    distances: "正确的距离，从近到远",
    queued: "在你的队列中",
    fault: "出错的位置",
  },
  noQueue: "能跟踪你的搜索时，这里会显示它的队列。",

  atLine: (line, text) => `第 ${line} 行：${text}`,
  fault(found, at, state, place) {
    switch (found.kind) {
      case "marked":
        return found.isStale
          ? `${at} 被当作已访问而跳过，但这个标记是上一组数据留下的。`
          : `再次到达 ${at}（${state}）时，它被当作已访问而跳过。有一条最优路径经过这个状态。`;
      case "refused":
        return `条件“${found.test}”拒绝了 ${at}（${state}）。有一条最优路径经过这个状态。`;
      case "neverTried":
        return `这个循环从不尝试从 ${place(found.from)} 走到 ${at}。有一条最优路径需要这一步。`;
      case "stopped":
        return `搜索在 ${place(found.at)} 结束，而 ${at}（${state}）仍在队列中。有一条最优路径经过这个状态。`;
      case "leftover":
        return `取出了 (${found.values.join(", ")})，它是上一组数据留在队列里的。`;
      case "startLeftOut":
        return `${at} 也是起点，却从未入队。`;
      case "wrongStart":
        return `搜索从 ${at} 开始，但起点是 ${place(found.start)}：行和列弄反了。`;
      case "lateStart":
        return `起点 ${at} 在另一个起点的搜索结束后才入队。应在第一次出队之前把所有起点入队。`;
      case "blockedStart":
        return `搜索从 ${at} 开始，却没有检查这个格子。它是障碍，因此不存在路径。`;
      case "startIsGoal":
        return `起点 ${at} 已经是终点，却像普通格子一样入队。更长的路径答案正确，因此请在这里处理这种情况。`;
      case "illegal":
        return `从 ${place(found.from)} 到 ${at} 的一步${obstacles[found.obstacle]}，而答案正建立在这一步上。`;
      case "runLength":
        return `在 ${at} 接受了一段 ${found.length} 格的直行，但每段直行必须是 ${found.min} 到 ${found.max} 格。答案正建立在这段直行上。`;
      case "reverses":
        return `走到 ${at} 的一步是掉头，规则不允许这样走。答案正建立在这一步上。`;
      case "wrongValue":
        return `${at} 的“${found.name}”被设为 ${found.given}，按走过的路应为 ${found.right}。答案正建立在这个值上。`;
      case "notJoined":
        return found.test === undefined
          ? `这个循环从不尝试从 ${place(found.from)} 走到 ${at}，而它们属于同一个连通块。`
          : `条件“${found.test}”拒绝了 ${at}，而它与邻格 ${place(found.from)} 属于同一个连通块。`;
      case "fillEnds":
        return `填充还没有到达 ${at} 就在这里结束了。连通块的其余部分仍未访问，请填充完再返回。`;
      case "wronglyJoined":
        return `填充从 ${place(found.from)} 走到了并不相邻的 ${at}，把两个连通块连在了一起。`;
      case "leavesGrid":
        return `这里让填充从 ${at} 走到了网格之外的下标 [${found.row}][${found.column}]。负下标会从另一端数起。`;
      case "countedTwice":
        return `${at} 在这里入队时没有被标记，于是再次入队，被数了两次。`;
      case "overwritten":
        return `${at} 的“${found.name}”已经是 ${found.right}，却被更长的路径改成了 ${found.given}。答案正建立在这个值上。`;
    }
  },
  rootCause(cause) {
    switch (cause.kind) {
      case "smallTable":
        return `“${cause.name}”对这组输入来说太小。`;
      case "wrongBound":
        return `条件“${cause.test}”允许“${cause.name}”越出网格。`;
      case "swappedSizes":
        return `“${cause.name}”被设为列数 ${cause.columns}，却被当作行数使用，而行数是 ${cause.rows}。`;
      case "misreadGrid":
        return `“${cause.name}”没有正确读入网格。输入中相同的格子在“${cause.name}”中却不同。`;
      case "wrongVariable":
        return `“${cause.name}”在这里得到了错误的值。`;
      case "wrongMoves":
        return `“${cause.name}”中有一个方向遗漏或写错了。`;
      case "neighbours":
        return `这里列出了填充的 ${cause.count} 种走法，它们与题目的不一致。`;
      case "startsAtZero":
        return `“${cause.name}”从 0 开始，而且只在走到邻格时才增加。`;
      case "keptFromLastFill":
        return `到这里时，“${cause.name}”仍是上一次填充留下的值。`;
      case "notSorted":
        return `“${cause.name}”应在这里按数值排序。`;
      case "wrongOrder":
        return `这里决定了“${cause.name}”的顺序，而它没有先取出代价最小的元素。`;
      case "goalMissed":
        return `搜索到达了终点，但条件“${cause.test}”在那里不成立。`;
      case "noPathIgnored":
        return "不存在路径，你的搜索也确实没有找到，但这里仍按有路径给出了答案。";
      case "offset":
        return `答案取决于这里的值，而它在几乎每组数据上都${cause.amount > 0 ? "多" : "少"}了 ${Math.abs(cause.amount)}。`;
      case "falseGoal":
        return `条件“${cause.test}”使搜索在不是终点的格子上结束。`;
      case "wrongRunLimit":
        return `条件“${cause.test}”没有把直行的长度限制在允许的范围内。`;
      case "firstPath":
        return "这里在找到第一条路径时就结束了搜索，但 DFS 找到的第一条路径不一定最优。";
      case "storedResult":
        return `这里复用了“${cause.name}”中的结果，但那个结果是在别的格子被标记为已访问时算出的，对当前路径未必成立。请改用 BFS。`;
      case "straightJump":
        return "这里用直线跳过墙的方式破墙。有一条最优路径在被破的墙上转弯，所以那个格子也必须是一个状态。";
      case "swappedParts":
        return `这里按“${cause.first}”、“${cause.second}”的顺序取出，入队时的顺序却相反。`;
      case "swappedMark":
        return `这里在“${cause.name}”中标记了错误的格子：行和列弄反了。`;
      case "markedWithoutPush":
        return `即使格子没有入队，这里也在“${cause.name}”中标记了它，因此之后的路径无法进入该格子。`;
      case "wrongUnmark":
        return `这里应当清除调用前在“${cause.name}”中设置的标记，却清除了另一个。`;
      case "notCleared":
        return `“${cause.name}”没有在每组数据之前完全清空。`;
      case "searchSkipped":
        return "由于这一行，搜索在这组输入上根本没有运行，而不经搜索给出的答案是错的。";
      case "goesOn":
        return "这里输出了正确答案，但程序继续运行，又输出了别的内容。";
      case "extraPrint":
        return "这里在正确答案之后又输出了别的内容。";
      case "fireTest":
        return "这里比较了到达时间和火势到达的时间。";
      case "oneEntryPerCell":
        return `这里检查的“${cause.name}”对每个格子只有一项。`;
      case "neverImproved":
        return `这里跳过“${cause.name}”已标记的状态，即使新的路径代价更小。`;
      case "filledInOnePass":
        return `这里一遍就填完了“${cause.name}”，因此路径无法向上或向左走。`;
      case "readAsNumber":
        return `这里把一整行数字读进了“${cause.name}”的一个格子。`;
      case "smallInfinity":
        return `这里用 ${cause.value} 表示无穷大，但路径的代价可能达到或超过它。`;
      case "onlyLastKept":
        return "网格中可以有多个这样的格子，这里却只保留了最后一个。";
      case "countsCells":
        return `搜索每访问一个格子，“${cause.name}”就增加一次，因此它不是距离。请为每个格子记录距离，或在 BFS 的每一层只计数一次。`;
      case "wrongAnswer":
        return "你的搜索找到了正确答案，但这里给出的是另一个。";
    }
  },
  consequence: (cause, line, step) => `${cause}因此在第 ${line} 行，${step}`,
  maybeConsequence: "搜索在这里出错，但需要修改的可能是另一行。",
  variable: ({ name, value, line }) => `“${name}”的值是 ${value}，最后一次赋值在第 ${line} 行。`,
  wallsBroken: (count) => (count ? `已破 ${count} 面墙` : "尚未破墙"),
  goToStep: "跳到这一步",
  lostRoute: "这条路径在图中为蓝色。",
  notRecognised: "未能在你的代码中识别出搜索，因此没有可播放的过程。",
  noStep: "Mazelab 没有找到搜索中导致错误的那一步。修复仍可能指出是哪一行。",
  seeFix: (line) => `没有找到搜索中出错的那一步，但修复改动了第 ${line} 行，请先看那里。`,
  tooLargeToWatch: "这个迷宫太大，无法跟踪你的搜索。",
  noStart: "这组数据没有起点，因此没有可显示的搜索。",
  notFollowed: "无法跟踪你的搜索。",
  notRun: "它无法在屏幕上的迷宫中运行。",
  notLegal: "题目不允许这样的迷宫，因此无论答案如何都不算程序的错。",
  onThisMaze: {
    right: "你的程序在这个迷宫上是对的。",
    wrong: "你的程序在这个迷宫上的答案不同。",
    crashed: "你的程序在这个迷宫上崩溃了。",
    timedOut: "你的程序在这个迷宫上没有结束。",
    outOfMemory: "你的程序在这个迷宫上内存超限。",
    flooded: "你的程序在这个迷宫上输出超限。",
    tooDeep: "你的程序在这个迷宫上的递归深度超过了浏览器的限制。",
  },

  editToRun: "修改迷宫，它会重新运行。",
  fromCommand: "浏览器无法运行这种语言，因此修改迷宫时程序不会重新运行。",
  resultGone: "这个结果已经失效。请加上 --open 重新运行“mazelab stress”。",
  noVerdict: { "compile-error": "编译错误", unsupported: "它无法在浏览器中运行", unchecked: "未检查" },
  unsupported: "如果你的评测系统支持它，这就不是程序的错。请用“mazelab stress”检查，或粘贴它的输出。",
  useCommand: (language) =>
    `浏览器无法运行 ${language}，但命令行可以。请下载你的代码，并在它所在的文件夹中运行：`,
  getCommand:
    "要获得这个命令，请在 Mazelab 的源代码目录中先运行“npm run build”，再运行“npm install --global .”。",
  noCode: "请先粘贴代码，或试试一份错误的解法。",
  unknownLanguage: "这看起来不是 C、C++、Python 或 JavaScript。请选择语言；其他语言请粘贴它的输出。",
  notInstalled: (command) =>
    `这份 Mazelab 没有带编译器。请在安装它的位置运行下面的命令，再重新启动：${command}`,
  downloadFailed: "编译器下载失败。请检查网络，再按“检查”继续。",
  compilerHung: "编译器没有结束。",

  fix: {
    title: "修复",
    show: "显示修复方法",
    hint: "Mazelab 会寻找一处小改动，让你的代码通过所有测试。",
    found: "找到了一处修复，显示在你的代码下方。",
    changes: "改动的行",
    apply: "应用",
    notProof: "测试可能漏掉错误，请先读一读这处改动。",
    applied: "修复已写入你的代码。可以点“检查”来测试，或在编辑器中撤销。",
    failed: "寻找修复未能完成。",
    downloadFailed: "无法下载编译器。请检查网络连接，然后重试。",
    passesHere:
      "你的程序在这个浏览器中通过了所有测试，因此无法在这里测试修复。请运行“mazelab stress”并加上 --fix。",
  },

  yourSearch: "你的搜索",
  replayStep: ({ action, line }, item, isRecursion) => {
    const did =
      action === "queued"
        ? isRecursion
          ? "调用"
          : "放入"
        : action === "dropped"
          ? "跳过"
          : isRecursion
            ? "进入"
            : "取出";
    return line ? `第 ${line} 行${did} ${item}` : `开始时已有 ${item}`;
  },
  holds: (name, count) => (count ? `${name} 中有 ${number(count)} 项，先取出的在前` : `${name} 为空`),
  calls: (name, count) => `${name} 有 ${number(count)} 层调用，最内层在前`,
  cut: "搜索过程太长，这里只记录了前一部分。",
  readAs: "表示行和列的变量",
  inference({ container, fields, position: { form, first } }) {
    if (form.kind === "packed") {
      const length =
        form.stride.kind === "fixed"
          ? form.stride.length
          : form.stride.plus
            ? `(列数 + ${form.stride.plus})`
            : "列数";
      return `${container}：${fields[form.value]}${form.states > 1 ? ` / ${form.states}` : ""} 是 行 × ${length} + 列，从 ${first} 数起`;
    }
    const floor = form.floor === undefined ? "" : `${fields[form.floor]} 是层，`;
    return `${container}：${floor}${fields[form.row]} 是行，${fields[form.column]} 是列，从 ${first} 数起`;
  },
};
