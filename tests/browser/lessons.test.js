/** Every built-in lesson, played to its end in each language. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { labTest } from "./helpers.js";
import { PLAYS } from "./plays.js";
import { Student } from "./student.js";

const read = (folder, name) =>
  JSON.parse(readFileSync(join(root, "www/lessons", folder, `${name}.json`), "utf8"));

/** Matches a lesson's text as it is shown, with a number for each figure. */
function shown(text) {
  const words = text.replace(/\[(.+?)\]\(\w+\)/g, "\0$1").replaceAll("**", "");
  const parts = words.split(/\{.+?\}/).map((part) => part.replace(/[$()*+.?[\\\]^|]/g, "\\$&"));
  return new RegExp(parts.join("−?\\d[\\d,.×⁰¹²³⁴⁵⁶⁷⁸⁹⁻]*%?").replaceAll("\0", ".").replaceAll(" ", "\\s"));
}

/** Checks what a step claims. Other runs are tried in a second lab, so that the lesson's own is left alone. */
async function claim(lab, check) {
  const path = () =>
    lab.run((lab) => Array.from({ length: lab.report(1e9).step + 1 }, (_, step) => lab.report(step)));
  const tried = (...changes) =>
    lab.run(async (lab, changes) => {
      const [other, reports] = [document.createElement("descent-lab"), []];
      for (const change of changes) {
        await other.configure({ ...lab.scenario, lesson: null, ...change });
        reports.push(other.report(1e9));
      }
      return reports;
    }, changes);
  await check?.(await lab.report(1e9), { path, tried });
}

async function predict(student, { choices, before }, text) {
  const { lab } = student;
  assert.equal(await student.kind(), "waiting");
  assert.equal((await lab.report(1e9)).step, before?.steps ?? 0);
  assert.equal(await student.find(".verdict, .standings, .main, .transport, .choices [role=img]").count(), 0);
  for (const [index, [name, { right }]] of Object.entries(choices).entries()) {
    if (index === 0) await student.predict(0);
    else await student.choices.nth(index).click();
    assert.equal(await student.kind(), right ? "right" : "wrong");
    assert.match(await student.reply.textContent(), shown(text.choices[name].response));
  }
}

async function work(student, { hints }, text, play) {
  assert.notEqual(await student.kind(), "right");
  assert.deepEqual(Object.keys(play.hints).sort(), Object.keys(hints).sort());
  for (const [name, move] of Object.entries(play.hints)) {
    await move(student);
    assert.match(await student.reply.textContent(), shown(text.hints[name].text));
    assert.equal(await student.kind(), "hint");
  }
  await play.solve(student);
  assert.match(await student.reply.textContent(), shown(text.done));
  assert.equal(await student.kind(), "right");
}

const fits = () => document.documentElement.scrollHeight <= innerHeight;
const names = Object.keys(PLAYS);

for (const language of ["en", "ko"]) {
  for (const [at, name] of names.entries()) {
    labTest(
      `the lesson “${name}” plays to its end in ${language}`,
      { link: `lesson=${name}&lang=${language}` },
      async (lab, page) => {
        const [student, { steps }, text] = [new Student(lab), read("steps", name), read(language, name)];
        assert.deepEqual(Object.keys(PLAYS[name]), Object.keys(steps));
        for (const [part, step] of Object.entries(steps)) {
          const [play, words] = [PLAYS[name][part], text.steps[part]];
          assert.match(await student.card.textContent(), shown(words.text));
          // A run is the same in every language.
          if (language === "en") await claim(lab, play.before);
          assert.ok(await page.evaluate(fits), `${part} opens without scrolling`);
          if (step.predict) await predict(student, step.predict, words.predict);
          else await work(student, step.task, words.task, play);
          if (language === "en") await claim(lab, play.after);
          assert.ok(await page.evaluate(fits), `${part} ends without scrolling`);
          assert.equal(await student.find(".fastest:visible, .moved:visible").count(), 0);
          if (name === names.at(-1) && part === Object.keys(steps).at(-1)) await student.onward.click();
          else await student.next();
        }
        if (names[at + 1]) assert.equal((await lab.scenario()).lesson, names[at + 1]);
        else await student.find("dialog.course li:last-child [role=img]").waitFor();
      },
    );
  }
}
