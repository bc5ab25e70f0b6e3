import { counted, listed, n } from "./numbers.js";

/** The words round a lesson. The lessons' own text is in www/lessons/. */
export const lessons = {
  lesson: "Lesson",
  numbered: (ordinal: number, title: string) => `${ordinal}. ${title}`,
  stepOf: (part: number, parts: number) => `part ${part} of ${parts}`,
  task: "Your turn:",
  prediction: "Your prediction",
  predictFirst: "Make a prediction, and the lab will show what happens.",
  notYet: "The lab checks your run as you go.",
  right: "Right.",
  wrong: "Not quite.",
  rightAnswer: "the right answer",
  done: "Done.",
  hint: "Hint:",
  strayed: "A setting that this part depends on has changed. Choose “Reset” to put it back.",
  back: "Previous part",
  next: "Next",
  skip: "Skip",
  nextLesson: "Next lesson",
  finish: "Finish",
  restart: "Reset",
  all: "All lessons",
  fullLab: "Full lab",
  fullLabHelp: "Explore this run in the full lab, and come back",
  resume: "Back to the lesson",
  leave: "Close",
  close: "Close the lesson",

  menuHelp: "About five minutes each. Every one runs in the live lab, and builds on those before it.",
  closeMenu: "Close the list",
  finished: "finished",

  noLesson: (asked: string, names: string[]) =>
    `There is no lesson “${asked}”: it must be ${listed([...names, "none"], "disjunction")}.`,
  noStep: (asked: string, name: string, steps: number) =>
    `There is no lesson “${asked}”: its parts run from ${name}.1 to ${name}.${steps}.`,
  noOwn: "lesson is “own”, but this page has given the lab no lesson of its own.",

  flaws: {
    at: (step: number | null, field: string, cause: string) =>
      `In ${step === null ? "" : `step ${step} of `}the lesson${field && `, at “${field}”`}: ${cause}`,
    notJson: (reason: string) => `The lesson is not valid JSON. (${reason})`,
    tooLong: (most: number) => `The limit for a lesson is ${n.count(most)} characters.`,
    missing: "this is missing.",
    object: "this must be an object, in { }.",
    list: (least: number, most: number) => `this must be a list of ${least} to ${counted(most, "item")}.`,
    text: (most: number) => `this must be text, of 1 to ${n.count(most)} characters.`,
    number: "this must be a number.",
    unknown: (word: string, known: string[]) => `“${word}” is not one of ${listed(known, "disjunction")}.`,
    fact: (name: string) => `a run has no figure “${name}”.`,
    comparison: (text: string) => `“${text}” is not a comparison such as “convergedAt < 20”.`,
    unordered: (name: string) => `“${name}” is not a number, so it takes only = or !=.`,
    numeric: (name: string, word: string, known: string[]) =>
      `“${name}” is ${listed(["a number", ...known], "disjunction")}, and never “${word}”.`,
    range: "min must be under max, and step above 0.",
    noneRight: "one choice must have “right”: true.",
    both: "a step has a prediction or a task, not both.",
  },
};
