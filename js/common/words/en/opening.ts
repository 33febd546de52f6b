// Opening and exporting files.

import { number } from "./search.ts";

export const opening = {
  pasteLabel: "Paste a maze, a judge's input or a link",
  chooseFile: "Choose a file",
  dropHint: "You can also drop a file on the page, or paste anywhere.",
  byContent: "Recognise it",
  load: "Load",
  threshold: "Threshold",
  usePicture: "Use this maze",
  original: "The picture",
  notAnImage: "The browser cannot decode this image.",
  asRead: "The maze as read",
  nothingYet: "A preview of the maze appears here.",
  tooLongToShow: "This file is too long to show as text.",
  found: (width: number, height: number, cases: number) =>
    `${width}×${height} cells${cases > 1 ? `, the first of ${number(cases)} cases` : ""}.`,
  symbolUse: (symbol: string, count: number) =>
    `${symbol === " " ? "Space" : `“${symbol}”`} · ${number(count)} ${count > 1 ? "cells" : "cell"}`,
  unknown: "Choose…",
  swap: "Swap walls and open cells",
  changeSymbols: "Change the symbols",
  guessAgain: "Undo my choices",
  layer: "Layer",
  likeliestLayer: "Choose automatically",
  corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
  cornersHint:
    "Drag the four handles onto the maze's corners to crop and straighten it. Blue shows what was read, and red marks uncertain cells.",
  startOver: "Start over",
  tooHeavyToShow: "Too detailed to show here.",
  tooHeavyForPng: "This maze is too detailed for a browser to draw as PNG. Export it as SVG or json.",
};
