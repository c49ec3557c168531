// The document: its sliders, and formulas that are copied as LaTeX.

const stages = [];

// A scene's frames are unpacked when one of its sliders is first moved.
for (const box of document.querySelectorAll("#document .stage:has(input)")) {
  const start = async ({ target }) => {
    const contents = await contentsOf(Number(box.dataset.scene));
    const started = new Stage(box, contents, contents.steps[box.dataset.step]);
    stages.push(started);
    started.follow(started.knobs.indexOf(target));
  };
  box.addEventListener("input", start, { once: true });
}

addEventListener("beforeprint", () => stages.forEach((each) => each.reset()));

// A selection with formulas is copied as text with $…$, since their letters alone would make no sense.
addEventListener("copy", (event) => {
  const selection = getSelection();
  const range = selection.rangeCount ? selection.getRangeAt(0) : null;
  const formulas = Array.from(document.querySelectorAll("[data-latex]"));
  const chosen = formulas.filter((each) => range?.intersectsNode(each) && each.getClientRects().length);
  if (!chosen.length) return;
  const copy = document.createElement("div");
  copy.append(range.cloneContents());
  if (!copy.querySelector("[data-latex]")) copy.replaceChildren(chosen[0].cloneNode());
  for (const each of copy.querySelectorAll("[data-latex]")) each.replaceWith(`$${each.dataset.latex}$`);
  for (const each of copy.querySelectorAll("svg, .latex, .marks, .reset, .to-slide")) each.remove();
  document.body.append(copy); // Only what is laid out has its lines.
  event.clipboardData.setData("text/plain", copy.innerText);
  copy.remove();
  event.preventDefault();
});
