/** A lesson's card and controls as a student meets them, found without their words so that any language will do. */
export class Student {
  constructor(lab) {
    this.lab = lab;
    this.find = (selector) => lab.element.locator(selector);
    this.card = this.find(".lesson");
    this.reply = this.find(".reply:not([inert])");
    this.choices = this.find(".choices button");
    this.onward = this.find(".onward");
  }

  kind = () => this.reply.getAttribute("data-kind");
  next = () => this.lab.change(() => this.onward.click());
  predict = (index) => this.lab.change(() => this.choices.nth(index).click());

  /** Types into the field beside a slider. */
  type(value, index = 0) {
    return this.lab.change(async () => {
      const field = this.find(".main input.value").nth(index);
      await field.fill(String(value));
      await field.press("Enter");
    });
  }

  async start(...values) {
    const { start } = await this.lab.scenario();
    for (const [index, value] of values.entries()) if (value !== start[index]) await this.type(value, index);
  }

  scale = (on) => this.lab.change(() => this.find(".segments label").nth(Number(on)).click());
  feature = (name) => this.lab.tick("checkbox", name);
  pick = (value) =>
    this.lab.change(() => this.find(`.more select:has(option[value="${value}"])`).selectOption(value));

  /** Presses Step, or for a negative count Step back. */
  async step(count) {
    const button = this.find(".transport .buttons button").nth(count < 0 ? 1 : 3);
    await button.click({ clickCount: Math.abs(count) });
    await this.lab.settle();
  }

  async scrubToEnd() {
    await this.find(".scrubber input").press("End");
    await this.lab.settle();
  }
}
