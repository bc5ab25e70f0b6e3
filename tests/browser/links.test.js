/** Stored links keep their numbers, and a damaged one says what is wrong and shows no other data in its name. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { close, labTest } from "./helpers.js";
import { lineTable, load, showsLine } from "./sites.js";

const cases = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url)));
const own = cases("table-link");
const [settings, word] = own.link.split("&table=");

/** For each link in turn, "opened" or why not. */
const open = (lab, ...links) =>
  lab.run(async (lab, links) => {
    const outcomes = [];
    for (const link of links)
      outcomes.push(
        await lab.open(link).then(
          () => "opened",
          ({ message }) => message,
        ),
      );
    return outcomes;
  }, links);

async function shows(lab, { runs: [expected] }) {
  const report = await lab.report();
  for (const [key, value] of Object.entries(expected)) close(report[key], value);
}

labTest("stored links keep their numbers", {}, async (lab) => {
  for (const stored of cases("links")) {
    assert.deepEqual(await open(lab, stored.link), ["opened"]);
    await shows(lab, stored);
  }
});

labTest(
  "a stored table keeps its labels, gaps and names, and is passed on",
  { link: own.link },
  async (lab) => {
    await shows(lab, own);
    assert.deepEqual((await lab.report()).terms, ["area, m² & <b>", "종류=house"]);
    assert.match(await lab.role("combobox", "Data").innerText(), /rents\.csv/);
    await assert.rejects(lab.configure({ x: "remarks" }), /does not hold numbers/);
    const link = await lab.run((lab) => lab.link);
    await load(lab, lineTable(5));
    assert.deepEqual(await open(lab, link), ["opened"]);
    await shows(lab, own);
  },
);

labTest("a table that is cut short or changed anywhere is refused", {}, async (lab) => {
  await load(lab, lineTable(5));
  const places = Array.from({ length: word.length }, (_, at) => at).filter(
    (at) => at % 5 === 0 || at > word.length - 9,
  );
  const cut = places.map((at) => word.slice(0, at));
  // The first of a letter's six bits is never padding.
  const changed = places.map(
    (at) => word.slice(0, at) + (/[A-Za-f]/.test(word[at]) ? "z" : "A") + word.slice(at + 1),
  );
  for (const outcome of await open(
    lab,
    ...[...cut, ...changed, `${word}.`].map((word) => `${settings}&table=${word}`),
  ))
    assert.match(outcome, /table in this link is damaged/);
  await showsLine(lab, 5);
});

labTest("any other link that cannot be honoured says why, and nothing changes", {}, async (lab) => {
  await load(lab, lineTable(5));
  for (const [link, why] of [
    [settings, /no table came with it/],
    ["data=%6Fwn", /no table came with it/],
    ["data=+own", /no table came with it/],
    ["v=2&rate=0.1", /format “2”/],
    ["v=2&data=own&table=packed.in.a.new.way", /format “2”/],
    ["v=2&data=own", /format “2”/],
    [`data=own&table=${deflateSync('{"name":"","rows":3,"columns":[]}\n').toString("base64url")}`, /damaged/],
    ["src=table.csv", /only as an attribute/],
    ["v=1&data=hous", /“hous”.*data/],
    ["v=1&data=houses&y=price&x=size&interc", /interc/],
    [own.link.replace("rent", "rant"), /no column “rant/],
  ])
    assert.match((await open(lab, link))[0], why);
  await showsLine(lab, 5);
});

labTest("a page opened on a damaged table says so", { link: own.link.slice(0, -3) }, async (lab) => {
  assert.match(await lab.alert.innerText(), /damaged/);
  assert.equal((await lab.scenario()).data, "houses");
});

labTest("a link is given up to 8 kB, and past that is null", {}, async (lab) => {
  const lengths = [];
  for (let rows = 280; rows <= 380; rows += 10) {
    await load(lab, lineTable(rows));
    lengths.push(await lab.run((lab) => lab.link?.length ?? null));
  }
  const longest = Math.max(...lengths);
  assert.ok(longest > 7400 && longest <= 8000 && lengths.at(-1) === null, String(lengths));
});
