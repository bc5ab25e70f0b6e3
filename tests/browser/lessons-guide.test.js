/** Getting into, round and out of lessons, and a teacher's own. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { labTest } from "./helpers.js";
import { Student } from "./student.js";

const manual = readFileSync(join(root, "docs/lessons.md"), "utf8");
const [, embed, json] = /```html\n(.*?json">(.*?)<\/script>.*?)```/s.exec(manual);
const TABLE = "hours,score\n1,52\n2,55\n3,61\n4,70\n5,72\n";

const at = async (lab) => (await lab.scenario()).lesson;
const click = (lab, name) => lab.change(() => lab.role("button", name).click());
const focused = (lab) => lab.run(({ shadowRoot }) => shadowRoot.activeElement?.textContent.trim() ?? null);
const refusal = (lab, method, argument) =>
  lab.run(
    (lab, [method, argument]) =>
      lab[method](argument).then(
        () => null,
        ({ message }) => message,
      ),
    [method, argument],
  );

labTest("the keyboard opens a lesson, does its task and hears of it once", {}, async (lab, page) => {
  const student = new Student(lab);
  await lab.role("button", "Lessons").press("Enter");
  const lessons = lab.role("dialog", "Lessons").getByRole("listitem");
  await lessons.nth(9).waitFor();
  await lab.change(() => lessons.nth(2).getByRole("button").press("Enter"));
  await student.card.waitFor();
  assert.match(await focused(lab), /^The learning rate sets/);
  await page.keyboard.press("Tab");
  await lab.change(() => page.keyboard.press("Enter"));
  assert.match(await focused(lab), /^Well short/);
  await student.card
    .getByRole("status")
    .filter({ hasText: /^Right\. Each step covers/ })
    .waitFor();

  await lab.change(() => student.onward.press("Enter"));
  await lab.change(() => student.onward.press("Enter"));
  assert.match(await focused(lab), /^Too low a rate/);
  const heard = await student.card.getByRole("status").evaluateHandle((status) => {
    const heard = [];
    new MutationObserver(() => status.textContent && heard.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return heard;
  });
  // It passes through a hint on its way.
  await lab.role("slider", "Learning rate").evaluate((slider) => {
    for (let stop = 31; stop <= 85; stop++) {
      slider.value = stop;
      slider.dispatchEvent(new Event("input"));
      slider.getRootNode().host.performUpdate();
    }
  });
  await page.waitForFunction((heard) => heard.length > 0, heard);
  assert.match((await heard.jsonValue()).join("\n"), /^Done\. At a rate of [^\n]*$/);
});

labTest(
  "the full lab has the step's run, and the step waits as it was left",
  { link: "lesson=rate.3" },
  async (lab) => {
    const student = new Student(lab);
    await student.type(0.7);
    await click(lab, "Full lab");
    assert.deepEqual([await at(lab), (await lab.report()).rate], ["rate.3.paused", 0.7]);
    await lab.choose("Data", "wave");
    await click(lab, "Back to the lesson");
    const { data, rate } = await lab.scenario();
    assert.deepEqual([data, rate, await student.kind()], ["houses", 0.7, "right"]);
    await click(lab, "Reset");
    assert.deepEqual([(await lab.report()).rate, await student.kind()], [0.01, "waiting"]);
  },
);

labTest(
  "back, forward and reload keep the step and the student's setting",
  { link: "lesson=rate.3" },
  async (lab, page) => {
    const student = new Student(lab);
    const reached = (lesson, rate) =>
      page.waitForFunction(
        ([lesson, rate]) => {
          const { scenario } = document.querySelector("descent-lab");
          return scenario.lesson === lesson && scenario.rate === rate;
        },
        [lesson, rate],
      );
    await student.type(0.7);
    await page.waitForURL(/rate=0\.7/);
    await student.next();
    await page.waitForURL(/lesson=rate\.4/);
    await page.goBack();
    await reached("rate.3", 0.7);
    await page.reload();
    await lab.ready();
    assert.equal(await student.kind(), "right");
    await page.goForward();
    await reached("rate.4", 0.65);
    await lab.settle();
    assert.equal(await student.kind(), "waiting");
    // An address in which only the lesson has been edited brings no settings into that lesson.
    await page.goto(page.url().replace("rate.4", "losses.3"));
    await reached("losses.3", 0.5);
  },
);

labTest(
  "closing a lesson brings back the author's lab and the student's table",
  { html: '<descent-lab controls="data,rate,lesson" panels="fit" notation="wb"></descent-lab>' },
  async (lab) => {
    await lab.run((lab, table) => lab.load(table), TABLE);
    await lab.configure({ rate: 0.02 });
    const [scenario, report] = [await lab.scenario(), await lab.report()];
    await lab.configure({ lesson: "scaling.3" });
    await lab.role("radio", "On").waitFor({ state: "attached" });
    await new Student(lab).next();
    await click(lab, "Close");
    assert.deepEqual([await lab.scenario(), await lab.report()], [scenario, report]);
    assert.equal(await lab.element.locator("canvas, .lesson, input[type=radio]").count(), 1);
  },
);

labTest(
  "a task does not pass by a setting that its step does not offer",
  { link: "lesson=rate.5" },
  async (lab) => {
    await lab.configure({ scaling: "standard" });
    assert.ok((await lab.report()).convergedAt < 300);
    assert.match(await new Student(lab).reply.textContent(), /has changed/);
  },
);

labTest(
  "a lesson follows a change of language, and stays where it is",
  { link: "lesson=rate.3" },
  async (lab) => {
    const student = new Student(lab);
    await student.type(0.7);
    await lab.configure({ lang: "ko" });
    await student.reply.filter({ hasText: /성공입니다.*학습률이 0\.7일 때/ }).waitFor();
  },
);

labTest("an unknown lesson or step is refused by name", { link: "lesson=rates" }, async (lab) => {
  assert.match(await lab.alert.first().innerText(), /no lesson “rates”: it must be line, gradient, rate,/);
  const before = await lab.scenario();
  for (const [lesson, message] of [
    ["rate.6", /rate\.1 to rate\.5/],
    ["rate.0", /rate\.1 to rate\.5/],
    ["constructor", /no lesson “constructor”/],
    ["own", /no lesson of its own/],
  ])
    assert.match(await refusal(lab, "configure", { lesson, rate: 0.1 }), message);
  assert.match(await refusal(lab, "open", "lesson-src=lesson.json"), /no setting “lesson-src”/);
  assert.deepEqual(await lab.scenario(), before);
});

labTest(
  "the manual's lesson plays in a page, whose scroll and focus it leaves alone",
  { html: `<input autofocus><div style="height: 2000px"></div>${embed}<div style="height: 2000px"></div>` },
  async (lab, page) => {
    const student = new Student(lab);
    await student.card.waitFor();
    await lab.configure({ lesson: "own.2" });
    await lab.configure({ lesson: "own" });
    await lab.settle();
    assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.localName]), [0, "input"]);
    await page.evaluate(() => scrollTo(0, 2000));
    await student.predict(1);
    assert.deepEqual([await student.kind(), (await lab.report()).verdict], ["right", "diverged"]);
    await student.next();
    await student.type(0.1);
    assert.match(await student.reply.textContent(), /safe, but slow/);
    await student.type(0.9);
    assert.equal(await student.kind(), "right");
    assert.doesNotMatch(await lab.run((lab) => lab.link), /lesson/);
    await student.next();
    assert.deepEqual([await at(lab), await page.evaluate(() => scrollY)], ["none", 2000]);
  },
);

labTest(
  "a lesson comes from an address, and can use the page's table",
  { html: `<descent-lab><pre>${TABLE}</pre></descent-lab>`, noisy: /404/ },
  async (lab, page) => {
    const lesson = { title: "Marks", settings: { data: "own" }, steps: [{ text: "{rows} students." }] };
    await page.route("**/marks.json", (route) => route.fulfill({ json: lesson }));
    await lab.run((lab) => lab.setAttribute("lesson-src", "absent.json"));
    await lab.alert.filter({ hasText: /absent\.json.*404/ }).waitFor();
    await lab.run((lab) => lab.setAttribute("lesson-src", "marks.json"));
    await new Student(lab).card.filter({ hasText: "5 students." }).waitFor();
  },
);

labTest(
  "a lesson's text is never HTML, and a flaw is refused with its place",
  { html: embed },
  async (lab) => {
    const tag = '<img src="x" onerror="alert(1)">';
    await lab.run((lab, lesson) => lab.teach(lesson), {
      title: tag,
      steps: [{ text: `${tag} **${tag}** [${tag}](path)` }],
    });
    await lab.settle();
    assert.equal((await new Student(lab).card.textContent()).split(tag).length, 5);
    assert.equal(await lab.element.locator("img").count(), 0);

    const before = await lab.scenario();
    for (const [from, to, message] of [
      ['"title"', "title", /not valid JSON/],
      ['"title": "How high can the rate go?",', "", /^In the lesson, at “title”: this is missing/],
      ['"done"', '"dome"', /step 2 .*“task”: “dome” is not one of/],
      [
        "convergedAt < 10",
        "converged < 10",
        /^In step 2 of the lesson, at “task.check”: a run has no figure “converged”/,
      ],
      ["convergedAt < 10", "convergedAt < ten", /step 2 .*is not a comparison/],
      [
        "convergedAt < 10",
        "verdict = diverges",
        /“task.check”: “diverges” is not one of converged, .*diverged/,
      ],
      ["convergedAt < 10", "settings.scaling = on", /“on” is not one of none, center, standard/],
      ["rate < 1", "cause != slow", /“task.hints.0.when”: “slow” is not one of sound/],
      ["convergedAt < 10", "zigzag = yes", /“yes” is not one of true or false/],
      ["convergedAt < 10", "settings.batch = full", /is a number or all, and never “full”/],
      ["convergedAt < 10", "last.verdict > 1", /“last.verdict” is not a number/],
      ["{rateLimit}", "{constructor}", /step 1 .*“predict.choices.0.response”.*no figure/],
      ["(bowl)", "(javascript)", /step 1 .*“text”: “javascript” is not one of/],
      [', "right": true', "", /step 1 .*one choice must/],
      ['"rate": 2.5', '"rate": -1', /step 1 .*“settings”: “-1” will not do for rate/],
      ['"rate": 2.5', '"x": "wings"', /step 1 .*no column “wings”/],
      ['"rate": 2.5', '"src": "a.csv"', /step 1 .*“src” is not one of/],
      ["contour,loss", "contour,lost", /step 2 .*“panels”: “lost”/],
      [
        '"controls": "rate"',
        '"sliders": [{ "setting": "momentum", "min": 0, "max": 2, "step": 1 }]',
        /step 2 .*momentum/,
      ],
      [json, '{ "title": "a", "steps": [null] }', /step 1 .*must be an object/],
    ])
      assert.match(await refusal(lab, "teach", json.replace(from, to)), message);
    assert.deepEqual(await lab.scenario(), before);
    await lab.configure({ rate: 0.1 });
    assert.equal((await lab.scenario()).data, "houses");
  },
);

labTest(
  "an own lesson that is held back leaves the author's run alone, and heads the menu",
  { html: embed.replace("<descent-lab>", '<descent-lab lesson="none" rate="0.2">') },
  async (lab) => {
    const { data, rate } = await lab.scenario();
    assert.deepEqual([data, rate], ["houses", 0.2]);
    await lab.press("Lessons");
    await lab.change(() => lab.role("dialog", "Lessons").getByRole("listitem").first().click());
    assert.equal(await at(lab), "own");
  },
);

labTest(
  "on a phone, a lesson opens in view and its slider holds still as the task is done",
  { viewport: { width: 390, height: 844 }, link: "lang=ko" },
  async (lab, page) => {
    const student = new Student(lab);
    await lab.press("레슨");
    await lab.change(() => student.find("dialog li").first().click());
    await student.card.waitFor();
    const place = () => student.find(".main").boundingBox();
    const before = await place();
    await student.start(10, 115);
    assert.deepEqual(
      [await student.kind(), await place(), await page.evaluate(() => scrollY)],
      ["right", before, 0],
    );
  },
);

const PHONE = { width: 390, height: 844 };

labTest(
  "on a phone, a step's plot and its reply are on the first screen",
  { viewport: PHONE },
  async (lab) => {
    const student = new Student(lab);
    for (const [lesson, plot, move] of [
      ["rate.1", ".loss", () => student.predict(0)],
      ["rate.3", ".loss", () => student.type(0.1)],
      ["line.5", ".fit", () => student.step(1)],
      ["batches.1", ".fit", () => student.step(1)],
    ]) {
      await lab.configure({ lesson });
      await lab.settle();
      await move();
      const [figure, reply] = [
        await student.find(`figure${plot}`).boundingBox(),
        await student.reply.boundingBox(),
      ];
      for (const { y, height } of [figure, reply]) assert.ok(y >= 0 && y + height <= PHONE.height, lesson);
      assert.ok(reply.y >= figure.y + figure.height || reply.y + reply.height <= figure.y, lesson);
    }
  },
);

labTest(
  "on a phone, a pasted table leaves the way back to the lesson",
  { viewport: PHONE, link: "lesson=rate.3.paused" },
  async (lab) => {
    await lab.run((lab, table) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", table);
      lab.shadowRoot.querySelector(".lab").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, TABLE);
    await lab.element.locator(".preview").waitFor();
    await click(lab, "Back to the lesson");
    assert.equal(await at(lab), "rate.3");
  },
);

labTest(
  "a question can be presented and translated, if the author offers that",
  { link: "lesson=rate" },
  async (lab) => {
    const student = new Student(lab);
    await lab.role("button", "Present").click();
    await student.find(".presenter").waitFor();
    assert.deepEqual([await student.kind(), (await lab.report(1e9)).step], ["waiting", 0]);
    await student.find(".presenter > button").last().click();
    await student.find(".language select").selectOption("ko");
    await student.card.filter({ hasText: "학습률" }).waitFor();
    await lab.configure({ controls: "rate" });
    await lab.settle();
    assert.equal(await student.find(".present, .language").count(), 0);
  },
);

labTest(
  "a lesson's figures agree with the plots, and from part to part",
  { link: "lesson=line.4" },
  async (lab) => {
    const student = new Student(lab);
    assert.match(await student.card.textContent(), /It is now 16,051\./);
    await lab.configure({ lesson: "polynomial.4" });
    await student.predict(2);
    const [needs] = /needs [\d,]+/.exec(await student.reply.textContent());
    await student.next();
    assert.ok((await student.find(".outcome").textContent()).includes(needs), needs);
  },
);
