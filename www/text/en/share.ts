import type { Panel } from "../../generated/lab.js";
import type { Group } from "../../share/choices.js";

export const share = {
  title: "Share or embed",
  close: "Close",

  choose: "1. Choose what students see",
  plots: "Plots",
  panels: {
    contour: "Loss contour",
    fit: "Fit to the data",
    loss: "Loss curve",
    verdict: "Verdict",
    numbers: "Step in numbers",
  } satisfies Record<Panel, string>,
  controls: "Controls",
  groups: {
    data: "Data",
    scaling: "Scaling",
    rate: "Learning rate",
    batch: "Batch size",
    start: "Start point",
    transport: "Playback",
    model: "Model",
    method: "Loss and method",
    compare: "Compare",
    plots: "Plot options",
    share: "Share",
    others: "Others",
  } satisfies Record<Group, string>,
  all: "all",
  none: "none",
  tickAll: "Tick all controls",
  tickNone: "Tick none of the controls",
  preview: "A preview of what students will see",

  take: "2. Take it to your class",
  local: "Students cannot open this address: it is on your own computer. Give them the file.",
  noAddress: "This copy of the lab has no address to link to. Give students the file.",
  tooLarge: "Your table is too large for a link or an iframe. The file holds all of it.",
  ownLesson: "This page’s own lesson does not go along: only its settings and data do.",
  unread: (names: string[]) =>
    `Also include the columns that are not in use: ${names.slice(0, 6).join(", ")}${names.length > 6 ? ", …" : ""}`,
  noScript: "This copy of the lab has no script for an element to load.",
  ways: {
    file: {
      name: "One HTML file",
      use: "The lab, these settings and your data. It opens by double-click, offline, or from a course site.",
      act: "Download the file",
    },
    link: { name: "Link", use: "For an email or a slide. It opens at this very step.", act: "Copy link" },
    iframe: { name: "Iframe", use: "For Canvas, Moodle or slides: paste it as HTML.", act: "Copy iframe" },
    element: { name: "Element", use: "For a site of your own, where scripts may run.", act: "Copy element" },
  },
  frameTitle: "Descent Lab: gradient descent, step by step",
  exports: "Export plots, numbers or code",

  making: "Making it",
  copied: "Copied",
  copyBlocked: "Copying is blocked here. The text is selected: copy it with Ctrl+C or ⌘C.",
  saved: (name: string) => `${name} is in your downloads.`,
  notSaved: (name: string) => `No download? This frame may block them. Take ${name} by hand`,
  saveText: (name: string) => `Copy all of this into a text editor, and save it as ${name}.`,
  savePicture: "Right-click the picture to save or copy it.",
  byHand: "Text to copy by hand",
};
