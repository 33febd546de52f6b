import type { Words } from "../types.ts";

export const reference: Words["reference"] = {
  pasteSamples: "1. 粘贴题面的样例",
  samplesHint: "请粘贴全部样例，样例越多，越能看出输入的范围。输出可以不填。",
  pasteReference: "2. 粘贴参考程序",
  referenceHint:
    "参考程序是一份已通过的代码或暴力解法，正确答案由它给出。它只在你按“检查”时在本浏览器中运行，不会上传，也不会写进链接。",
  title: "参考程序",
  source: "参考程序的代码",
  placeholder: "C、C++、Python 或 JavaScript",
  language: "所用语言",
  assumed: "3. 对照题面检查",
  nothingAssumed: "Mazelab 对输入所作的假设会列在这里。",
  assumedHint: "每份测试输入都会符合这些假设。",
  describeInstead: "也可以在“自己的题目…”中自己描述输入。",
  untitled: "我的题目",
  stillNeeded: "请先粘贴参考程序。",
  correctAssumptions: "修改这些假设…",
  clear: "清空，换一道题",
  cleared: "样例和参考程序已清空。",

  needed: "这道题需要",
  correctDescription: "修改题目描述…",
  notSaved: "浏览器存储已满或被禁用，刷新后参考程序会丢失。",
  missing: "这道题的答案由参考程序给出。请在“参考程序”中粘贴一份已通过的代码或暴力解法。",
  unknownLanguage: "参考程序看起来不是 C、C++、Python 或 JavaScript。请选择它的语言。",
  cannotRun: {
    "compile-error": "参考程序无法通过编译。",
    unsupported: "参考程序无法在浏览器中运行。请使用“mazelab stress”并加上 --reference。",
  },
  onThisMaze: {
    right: "在这个迷宫上，你的程序与参考程序一致。",
    wrong: "在这个迷宫上，你的程序与参考程序不一致。",
  },
  noAnswer: "参考程序在这个迷宫上没有给出答案。",
  notSolvedHere: "Mazelab 不知道这道题的规则。它的答案由“检查我的程序”中的参考程序给出。",
};
