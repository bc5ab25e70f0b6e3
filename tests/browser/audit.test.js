import assert from "node:assert/strict";
import { bySize, descend, labTest } from "./helpers.js";

const link = "rate=0.01&steps=50&playhead=end";
const printed = (rate) =>
  `[${descend(bySize, [230, -130], rate, 50)
    .map((part) => part.toFixed(5))
    .join(" ")}]`;

async function compare(lab, text, answer) {
  await lab.element.getByRole("textbox", { name: /^Paste the θ/ }).fill(text);
  await lab.element.locator(".audit").getByRole("button", { name: "Compare" }).click();
  await lab.element.getByText(answer).waitFor();
}

labTest("a missing ½ is named, and the lab can do the same", { link }, async (lab) => {
  await lab.disclose("Compare with my code");
  await compare(lab, printed(0.02), /with no ½, so its gradient has a factor of 2/);
  await lab.press("Make the lab do the same");
  await lab.element.getByText("It matches").waitFor();
  assert.equal((await lab.scenario()).loss, "mse");
  await lab.configure({ rate: 0.1 });
  await lab.element.getByText(/settings have changed/).waitFor();
});

labTest(
  "numbers that nothing explains are marked on the contour until they are cleared or the terms change",
  { link },
  async (lab) => {
    await lab.disclose("Compare with my code");
    await compare(lab, "w = 20.12345, b = 101.98765", /Nothing that the lab tried/);
    assert.match(await lab.element.locator(".audit tbody tr").first().innerText(), /θ₀\s+101\.9877/);
    await lab.settle();
    assert.ok((await lab.inked("contour", "batch")).length > 30);
    await lab.press("Clear");
    assert.deepEqual(await lab.inked("contour", "batch"), []);
    await compare(lab, "101.98765 20.12345", /Nothing that the lab tried/);
    await lab.configure({ x: "bathrooms", start: "230,-130" });
    await lab.settle();
    assert.deepEqual(await lab.inked("contour", "batch"), []);
  },
);

labTest("what cannot be judged gets a reason", { link }, async (lab) => {
  await lab.disclose("Compare with my code");
  await compare(lab, "1 2 3", "This has 3 numbers, and the model has 2 parameters: θ₀, θ₁.");
  await compare(lab, "[nan inf]", "Your numbers overflowed.");
  await compare(lab, "2e2 -1e2", "Too few digits to tell.");
});
