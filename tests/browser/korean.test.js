import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { labTest } from "./helpers.js";
import { inEveryState, loaded, speak } from "./states.js";

/** What Korean writes in Latin letters too: names, formats, keys, formulas, and the built-in data's columns. */
const KEPT =
  `Descent Lab English NumPy Octave Python Canvas Moodle AdaGrad RMSProp Adam MSE RMSE SSE CSV SVG PNG HTML iframe
  Ctrl Page Down Up Delete sin sqrt log ft size price age bedrooms`.split(/\s+/);
const english = (text, kept = []) =>
  [...new Set(text.match(/[A-Za-z]{2,}/g))].filter((word) => ![...KEPT, ...kept].includes(word));

/** Runs in the page. Everything that is shown or spoken, but for code. */
function words({ shadowRoot }) {
  const copy = shadowRoot.querySelector(".lab").cloneNode(true);
  for (const code of copy.querySelectorAll("textarea[readonly]")) code.remove();
  const names = ["aria-label", "aria-valuetext", "title", "placeholder", "label"];
  return [...copy.querySelectorAll("*")]
    .flatMap((part) => [
      ...names.map((name) => part.getAttribute(name)),
      ...[...part.childNodes].map((node) => node instanceof Text && node.data),
    ])
    .filter(Boolean)
    .join(" ");
}

/** Runs in the page. Notes each text that is drawn on a canvas. */
function watchCanvases() {
  window.drawn = [];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      drawn.push(text);
      fillText.call(this, text, ...place);
    };
  }
}

const refusal = (lab, settings) =>
  lab.run((lab, settings) => lab.configure(settings).catch((error) => error.message), settings);
const spoken = (lab) => lab.element.locator(".lab").getAttribute("lang");
const isKorean = async (response) => (await response.text()).includes("학습률");

inEveryState("no English is left in Korean", {}, async (lab, page) => {
  await speak(lab, "ko");
  await page.evaluate(watchCanvases);
  // This has every plot drawn afresh.
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(() => drawn.length > 0);
  assert.deepEqual(english(await page.evaluate(() => drawn.join())), []);
  // The refusal names a setting and a value of it, which are the same in every language.
  const settings = (await lab.alert.first().innerText()) ? ["rate", "auto"] : [];
  assert.deepEqual(english(await lab.run(words), settings), []);
});

labTest("each verdict is worded in Korean, and its cure works", { link: "lang=ko" }, async (lab) => {
  const cases = {
    "": /^지그재그로 211스텝 만에 수렴합니다\. 등고선의 길이가 폭의 7배입니다\. size의 평균\(1\.44\)이/,
    "rate=0.7": /^발산합니다\. 학습률\(0\.7\)이 이 데이터의 한계\(0\.62\)보다/,
    "rate=0.00001": /^1,000스텝 뒤에도 손실이 .* 너무 작아서/,
    "batch=8": /계속 흔들리며.* 8행짜리 미니배치/,
    "loss=rmse&rate=50": /진동합니다\. RMSE의 그래디언트/,
    "data=wave&start=0,0": /^시작점에 갇혔습니다/,
    "data=pair&scaling=standard": /x1 항과 x2 항의 상관관계/,
    "data=textbook": /x1의 변동 폭이 x2의/,
  };
  for (const [link, expected] of Object.entries(cases)) {
    await lab.run((lab, link) => lab.open(`${link}&lang=ko`), link);
    await loaded(lab);
    assert.match(await lab.sentence.innerText(), expected);
    assert.deepEqual(english(await lab.run(words)), [], link);
  }
  await lab.change(() => lab.press(/^특성 스케일링 켜/));
  await lab.type("배치 크기 직접 입력", "8");
  await lab.type("배치 크기 직접 입력", "전체");
  const { scaling, batch } = await lab.scenario();
  assert.deepEqual([scaling, batch], ["standard", "all"]);
  assert.equal(await lab.sentence.evaluate((text) => getComputedStyle(text).wordBreak), "keep-all");
});

labTest(
  "the first picture and the first errors are Korean, however late the words come",
  { html: "<p></p><descent-lab></descent-lab>" },
  async (_, page) => {
    await page.route("**/*.js", async (route) => {
      const response = await route.fetch();
      if (await isKorean(response)) await new Promise((late) => setTimeout(late, 500));
      await route.fulfill({ response });
    });
    for (const way of ["attribute", "link", "refusal", "table"]) {
      await page.reload();
      await page.evaluate(watchCanvases);
      const { shown, said } = await page.evaluate(async (way) => {
        document.querySelector("descent-lab").remove();
        drawn.length = 0;
        const [lab, shown] = [document.createElement("descent-lab"), []];
        new MutationObserver(() => shown.push(lab.shadowRoot.textContent)).observe(lab.shadowRoot, {
          childList: true,
          subtree: true,
        });
        if (way === "link") lab.open("lang=ko");
        else lab.lang = "ko-KR";
        document.body.append(lab);
        const asked = way === "refusal" ? lab.configure({ rate: -1 }) : way === "table" ? lab.load("") : null;
        const said = await asked?.catch((error) => error.message);
        await lab.ready;
        return { shown: [...shown, ...drawn].join(" "), said };
      }, way);
      assert.match(shown, /손실 등고선.*최적해/s);
      assert.deepEqual(english(shown), [], way);
      const errors = {
        refusal: "rate 설정에 “-1” 값은 쓸 수 없습니다. 쓸 수 있는 값은 양수 또는 auto입니다.",
        table: "내용이 비어 있어 읽을 표가 없습니다.",
      };
      assert.equal(said, errors[way]);
    }
  },
);

labTest("an English lab loads no Korean", {}, async (lab, page) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(isKorean(response)));
  await page.reload();
  await lab.ready();
  await lab.press("Share");
  await loaded(lab);
  assert.deepEqual([...new Set(await Promise.all(scripts))], [false]);
});

labTest(
  "the lab follows lang on its ancestors, and the setting wins",
  { html: '<main lang="ko"><descent-lab></descent-lab></main>' },
  async (lab, page) => {
    const after = async (change) => {
      await page.locator("main").evaluate(change);
      await page.waitForTimeout(50);
      await lab.settle();
      return spoken(lab);
    };
    assert.equal(await spoken(lab), "ko");
    const picture = await lab.picture("contour");
    assert.equal(await after((main) => main.setAttribute("lang", "kok")), "en");
    assert.notEqual(await lab.picture("contour"), picture);
    assert.equal(await after((main) => main.setAttribute("lang", "KO-kr")), "ko");
    assert.equal(await after((main) => main.firstChild.configure({ lang: "en" })), "en");
    assert.match(await refusal(lab, { rte: 1 }), /^There is no setting/);
    assert.equal(await after((main) => main.firstChild.configure({ lang: "auto" })), "ko");
    assert.equal(await refusal(lab, { rte: 1 }), "“rte” 설정은 없습니다. 혹시 “rate”인가요?");
    assert.equal(await after((main) => document.body.append(main.firstChild)), "en");
    assert.equal(
      await after((main) => main.attachShadow({ mode: "open" }).append(main.nextElementSibling)),
      "ko",
    );
  },
);

labTest(
  "the full page takes the browser's language, and the switch is kept in its link",
  { locale: "ko-KR" },
  async (lab, page) => {
    const pageLanguage = () => page.locator("html").getAttribute("lang");
    assert.deepEqual([await spoken(lab), await pageLanguage()], ["ko", "ko"]);
    await lab.type("학습률 직접 입력", "0.2");
    await lab.choose("언어", "English");
    await page.waitForURL(/lang=en/);
    await page.reload();
    await lab.ready();
    assert.deepEqual([await spoken(lab), await pageLanguage(), (await lab.report()).rate], ["en", "en", 0.2]);
    const rows = await lab.element
      .locator(".extras > *")
      .evaluateAll((all) => all.map((part) => part.offsetTop));
    assert.equal(new Set(rows).size, 1);
  },
);

labTest(
  "if the words cannot be loaded, the lab says so and works on in English",
  { noisy: /Failed to load/ },
  async (lab, page) => {
    await page.route("**/*.js", (route) => route.abort());
    await lab.choose("Language", "한국어");
    await lab.alert.getByText("could not be loaded").waitFor();
    assert.equal(await lab.role("combobox", "Language").inputValue(), "en");
    await lab.type("Learning rate, typed", "0.2");
    assert.equal((await lab.report()).rate, 0.2);
  },
);

labTest("exported files are in Korean", { link: "lang=ko" }, async (lab, page) => {
  await lab.press("공유");
  await lab.element.getByText("그래프, 숫자, 코드 내보내기").click();
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), lab.press(name)]);
    return readFile(await download.path(), "utf8");
  };
  assert.match(await saved("등고선: SVG"), /size의 기울기/);
  assert.match(await saved("모든 스텝: CSV"), /"스텝","처리한 행 수"/);
  const comments = (await saved("NumPy 프로그램: Python")).match(/^ *# .*/gm);
  assert.ok(comments.length > 4);
  assert.deepEqual(english(comments.join()), []);
});
