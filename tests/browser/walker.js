/** A seeded random user, who works whatever controls are on show and does not wait for the lab to finish. */
import { lineTable } from "./sites.js";

/** Mulberry32. */
function chance(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const TYPED = [
  "0",
  "1",
  "2",
  "3",
  "7",
  "40",
  "0.1",
  "0.03",
  "0.9",
  "-1",
  "2,000",
  "300,000",
  "1e-300",
  "1e300",
  "1e99",
  "",
  "auto",
  "all",
  "x",
  "<b>",
];
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End + - 0 2 n s Delete Space Escape PageDown".split(
  " ",
);
const TABLES = {
  small: lineTable(6),
  mixed: 'name,"a, b",kind,y\nAda,1,u,3\nBo,,v,5\nCy,3,u,NA\nDi,4,v,8\nEd,6,,1\nFay,2,u,2\n',
  single: "x,y\n1,2\n",
  constant: "x,z,y\n1,0,5\n1,0,5\n1,0,5\n",
  huge: "x,y\n1e99,1e-99\n-3e98,4e-99\n2e99,0\n",
  tooHuge: "x,y\n1e200,1\n2e200,2\n",
  ambiguous: "x\ty\n1,200\t3\n2,400\t5\n3,100\t9\n",
  unlinkable: lineTable(2000),
  large: `x,z,y\n${"1,5,2\n2,3,4.5\n4,4,8\n".repeat(100_000)}`,
  empty: "",
  words: "only words\nhere",
  picture: "\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
  workbook: "PK\x03\x04 cut short",
};
const SHORT = Object.values(TABLES).filter((text) => text.length < 1000);
const SCREENS = [
  [1280, 720],
  [1280, 720],
  [390, 844],
  [800, 500],
  [1600, 900],
];

/** Runs in the page. Scrolls to one of the controls that can be reached, and says what and where it is. */
function findControl(lab, share) {
  const root = lab.shadowRoot.querySelector("dialog:modal") ?? lab.shadowRoot;
  const all = [...root.querySelectorAll("button, summary, select, textarea, input, canvas, .editor")]
    .map((part) => (part.matches("[type=checkbox], [type=radio]") ? (part.closest("label") ?? part) : part))
    .filter((part) => part.checkVisibility() && !part.closest("[inert]"));
  // Rare controls get their turn: first a group is chosen, and then one of its controls.
  const groups = [
    ...Map.groupBy(all, (part) =>
      part.closest("details, figure, .control, .transport, .stage, .lab"),
    ).values(),
  ];
  const group = groups[Math.floor(share * groups.length)];
  const part = group[Math.floor(((share * groups.length) % 1) * group.length)];
  part.scrollIntoView({ block: "center" });
  window.chosen = part;
  const name = part.ariaLabel || part.title || part.textContent.trim().slice(0, 30);
  const kind = part.matches("canvas, .editor, .handle")
    ? "surface"
    : part.matches("input")
      ? part.type
      : part.localName;
  return { kind, name, ...part.getBoundingClientRect().toJSON() };
}

export class Walker {
  /** What has been done, for a failure's message. */
  log = [];

  constructor(lab, seed) {
    Object.assign(this, { lab, page: lab.page, random: chance(seed) });
    this.page.on("filechooser", (chooser) => chooser.setFiles([]));
    this.page.on("dialog", (dialog) => dialog.accept());
  }

  pick = (items) => items[Math.floor(this.random() * items.length)];

  async act() {
    const { page, lab } = this;
    const roll = this.random();
    if (roll < 0.05) return this.#drop();
    if (roll < 0.06) return this.#burden();
    if (roll < 0.1) return this.cancel();
    if (roll < 0.12) return this.#key(this.pick(["Control+z", "Control+Shift+z"]));
    if (roll < 0.19) return this.#key(this.pick(KEYS));
    if (roll < 0.2) {
      const [width, height] = this.pick(SCREENS);
      this.log.push(`screen ${width}`);
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      return page.setViewportSize({ width, height });
    }
    const control = await lab.run(findControl, this.random());
    this.log.push(`${control.kind} ${control.name}`);
    return this.#work(control);
  }

  async cancel() {
    const press = (lab) => {
      const button = lab.shadowRoot.querySelector(".notice:has(progress) button");
      button?.click();
      return button !== null;
    };
    if (await this.lab.run(press)) this.log.push("cancelled");
  }

  /** Long work from a script, for the next actions to overlap, change or cancel. */
  #burden() {
    this.log.push("burden");
    const endless = { data: "line", rows: 100_000, batch: 50_000, steps: 100_000 };
    return this.lab.run((lab, endless) => void lab.configure(endless).catch(() => {}), endless);
  }

  #key(key) {
    this.log.push(key);
    return this.page.keyboard.press(key);
  }

  /** Files are made in the page, and each only once, so that a large one is quick to drop again. */
  async #drop() {
    const name = this.pick(Object.keys(TABLES));
    this.log.push(`drop ${name}`);
    const known = await this.page.evaluate((name) => Boolean(window.files?.[name]), name);
    await this.lab.run(
      (lab, [name, text]) => {
        window.files ??= {};
        files[name] ??= new File([text], `${name}.csv`);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(files[name]);
        lab.shadowRoot
          .querySelector(".lab")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      [name, known ? "" : TABLES[name]],
    );
  }

  async #work({ kind, x, y, width, height }) {
    const { mouse, keyboard } = this.page;
    const somewhere = () => [x + this.random() * width, y + this.random() * height];
    if (kind === "select") {
      return this.page.evaluate((share) => {
        chosen.selectedIndex = Math.floor(share * chosen.length);
        chosen.dispatchEvent(new Event("change", { bubbles: true }));
      }, this.random());
    }
    if (kind === "text" || kind === "textarea") {
      const text = this.pick(kind === "text" ? TYPED : [...SHORT, "1 2 3", "0.5\n0.25"]);
      this.log.push(JSON.stringify(text));
      await this.page.evaluate(() => [chosen.focus(), chosen.select()]);
      await (text ? keyboard.insertText(text) : keyboard.press("Backspace"));
      return keyboard.press(this.pick(["Enter", "Tab"]));
    }
    if (kind !== "surface" && kind !== "range") return mouse.click(x + width / 2, y + height / 2);
    const gesture = this.pick(["click", "drag", "drag", "twice", "wheel"]);
    this.log.push(gesture);
    if (gesture === "twice") return mouse.dblclick(...somewhere());
    await mouse.move(...somewhere());
    if (gesture === "wheel") {
      const deltaY = this.pick([-100, 100]);
      return this.page.evaluate(
        (init) => chosen.dispatchEvent(new WheelEvent("wheel", { ...init, ctrlKey: true, bubbles: true })),
        { deltaY, clientX: x + width / 3, clientY: y + height / 3 },
      );
    }
    await mouse.down();
    if (gesture === "drag")
      await mouse.move(x + this.random() * (width + 80) - 40, y + this.random() * (height + 80) - 40, {
        steps: 3,
      });
    return mouse.up();
  }
}
