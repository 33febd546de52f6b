import type { opening as english } from "../en/opening.ts";
import { number } from "./search.ts";

export const opening: typeof english = {
  pasteLabel: "粘贴迷宫、题目输入或链接",
  chooseFile: "选择文件",
  dropHint: "也可以把文件拖到页面上，或在任意位置粘贴。",
  byContent: "按内容识别",
  load: "载入",
  threshold: "阈值",
  usePicture: "使用这个迷宫",
  original: "原图",
  notAnImage: "浏览器无法解码这张图片。",
  asRead: "读到的迷宫",
  nothingYet: "读到的迷宫会显示在这里。",
  tooLongToShow: "文件太长，不显示文本。",
  found: (width, height, cases) =>
    `${width}×${height} 格${cases > 1 ? `，共 ${number(cases)} 组中的第一组` : ""}。`,
  symbolUse: (symbol, count) => `${symbol === " " ? "空格" : `“${symbol}”`} · ${number(count)} 格`,
  unknown: "请选择…",
  swap: "墙与空地互换",
  changeSymbols: "修改符号的含义",
  guessAgain: "撤销我的选择",
  layer: "图层",
  likeliestLayer: "自动选择",
  corners: ["左上角", "右上角", "右下角", "左下角"],
  cornersHint: "把四个角拖到迷宫的四角，即可裁剪并摆正。蓝色是读到的内容，红色是存疑之处。",
  startOver: "重新开始",
  tooHeavyToShow: "细节太多，无法在此显示。",
  tooHeavyForPng: "这个迷宫细节太多，浏览器无法画成 PNG。请导出为 SVG 或 json。",
};
