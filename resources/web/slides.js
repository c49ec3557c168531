// The slides: one step at a time, with keys, buttons and swipes. An address such as #12.2 names one.

const SWIPE = 50; // pixels
const SLACK = 30; // pixels of padding that may stay out of sight
const SCROLLED_SHARE = 0.8;
const slide = element("slide");

let place = null; // the scene and the step on show; null while the document is
let stage = null;

// Showing

const lastStep = (scene) => talk.scenes[scene].stepCount - 1;
const addressOf = ({ scene, step }) => `#${scene + 1}.${step}`;

function showPlace() {
  const { scene, step } = place;
  const dots = Array.from({ length: lastStep(scene) }, (_, index) =>
    Object.assign(document.createElement("i"), { className: index < step ? "done" : "" }),
  );
  element("steps").replaceChildren(...dots);
  element("place").textContent = `${scene + 1} / ${talk.scenes.length}`;
  element("back").disabled = scene === 0 && step === 0;
  element("forward").disabled = scene === talk.scenes.length - 1 && step === lastStep(scene);
  sceneLinks.forEach((link, index) => link.setAttribute("aria-current", index === scene));
  history.replaceState(null, "", addressOf(place));
}

function showSlides(areShown) {
  if (slide.hidden !== areShown) return;
  element("document").hidden = areShown;
  slide.hidden = element("controls").hidden = !areShown;
  document.body.classList.toggle("slides", areShown);
  if (areShown) slide.focus();
}

/** A derivation is scrolled to the first part that this step reveals. Earlier parts stay above it. */
function showNewParts(partsBefore) {
  const parts = slide.querySelectorAll(".part");
  const first = parts[Math.min(partsBefore, parts.length - 1)];
  if (partsBefore) first?.scrollIntoView({ block: "start" });
}

/** What a screen reader says of a step: the title of a new scene, and the caption. */
function announce(isNewScene) {
  const said = slide.querySelectorAll(isNewScene ? "h1, .caption" : ".caption");
  element("spoken").innerHTML = Array.from(said, (each) => each.innerHTML).join(". ");
}

function showSlide(contents, play) {
  const isNewScene = stage?.contents !== contents;
  const step = contents.steps[place.step];
  const section = element(place.scene + 1);
  const title = document.createElement("h1");
  title.innerHTML = section.querySelector(":is(h1, h2) > :last-child").innerHTML;
  const box = Object.assign(document.createElement("div"), { className: "stage" });
  box.innerHTML = markupOf(contents, step.slide);
  box.querySelector(".prose")?.append(...section.querySelector(".prose").cloneNode(true).children);
  showSlides(true);
  slide.replaceChildren(title, box);
  if (isNewScene) slide.scrollTop = 0;
  stage = new Stage(box, contents, step);
  if (play && !matchMedia("(prefers-reduced-motion)").matches) stage.play();
  else stage.reset();
  showNewParts(step.partsBefore);
  announce(isNewScene);
}

// Moving

async function goTo(scene, step = 0, play = false) {
  if (!talk.scenes[scene]) return;
  stage?.stop();
  const wanted = (place = { scene, step: clamped(step, lastStep(scene)) });
  const [contents] = await Promise.all([contentsOf(scene), fontsLoaded]);
  if (wanted !== place) return; // A later key has overtaken this one.
  showSlide(contents, play);
  showPlace();
}

/** Scrolls on through a derivation whose end is out of sight, and tells whether there was one. */
function scrollOn() {
  const column = slide.querySelector(".beside:has(.derivation)");
  const hasMore = (box) => box.scrollHeight - box.scrollTop - box.clientHeight > SLACK;
  const box = column && [column, slide].find(hasMore);
  box?.scrollBy(0, SCROLLED_SHARE * box.clientHeight);
  return Boolean(box);
}

function forward() {
  if (scrollOn()) return;
  if (place.step < lastStep(place.scene)) goTo(place.scene, place.step + 1, true);
  else goTo(place.scene + 1);
}

function back() {
  if (place.step > 0) goTo(place.scene, place.step - 1);
  else goTo(place.scene - 1, Infinity);
}

/** Unlike a step, a jump enters the browser's history, so that Back undoes it. */
function jumpTo(scene) {
  location.hash = addressOf({ scene, step: 0 });
}

function readAsDocument() {
  location.hash = place.scene + 1;
}

/** What follows the numbers is ignored, since a link in a sentence often takes the full stop with it. */
function followAddress() {
  const [, number, step] = location.hash.match(/^#(\d+)(?:\.(\d+))?/) ?? [];
  const scene = clamped(number - 1, talk.scenes.length - 1);
  if (step) return goTo(scene, Number(step));
  const wasOnSlides = place !== null;
  stage?.stop();
  place = stage = null;
  showSlides(false);
  slide.replaceChildren();
  if (number && (wasOnSlides || location.hash !== `#${scene + 1}`)) element(scene + 1).scrollIntoView();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

// The overview

function showOverview(focused) {
  element("number").value = "";
  element("overview").showModal();
  focused.focus();
  sceneLinks[place.scene].scrollIntoView({ block: "center" });
}

element("scenes").innerHTML = document.querySelector("#contents ol").innerHTML;
const sceneLinks = Array.from(element("scenes").querySelectorAll("a"));
sceneLinks.forEach((link, scene) => {
  link.hash = addressOf({ scene, step: 0 });
  link.addEventListener("click", () => element("overview").close());
});

element("number").max = talk.scenes.length;
element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  element("overview").close();
  jumpTo(element("number").valueAsNumber - 1);
});

// Keys

const showKeys = () => element("keys").showModal();
const KEYS = [
  [["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"], forward],
  [["ArrowLeft", "ArrowUp", "PageUp", "Backspace"], back],
  [["Shift+ArrowRight"], () => goTo(place.scene + 1)],
  [["Shift+ArrowLeft"], () => goTo(place.scene - 1)],
  [["Home"], () => jumpTo(0)],
  [["End"], () => jumpTo(talk.scenes.length - 1)],
  [["+", "=", "Shift+ArrowUp"], () => stage.nudge(0, 1)],
  [["-", "Shift+ArrowDown"], () => stage.nudge(0, -1)],
  [["G"], () => showOverview(element("number"))],
  [["D"], readAsDocument],
  [["F"], toggleFullScreen],
  [["B", "."], () => document.body.classList.add("blank")],
  [["?", "H", "F1"], showKeys],
];

function keyName({ key, shiftKey }) {
  if (key.length === 1) return key.toUpperCase();
  return shiftKey ? `Shift+${key}` : key;
}

/** Whether the key is for a dialog, or for a control that was reached with Tab. */
function isForControl({ key, target }) {
  if (document.querySelector("dialog[open]")) return true;
  if (target.matches("input")) return key.startsWith("Arrow") || key === "Home" || key === "End";
  if (target.matches(".beside, .table")) return key.startsWith("Arrow") && target.matches(":focus-visible");
  return target.matches("button, summary") && (key === " " || key === "Enter");
}

function unblank() {
  const wasBlank = document.body.classList.contains("blank");
  document.body.classList.remove("blank");
  return wasBlank;
}

addEventListener("keydown", (event) => {
  if (!stage || event.ctrlKey || event.altKey || event.metaKey || unblank() || isForControl(event)) return;
  const [, run] = KEYS.find(([names]) => names.includes(keyName(event))) ?? [];
  if (run) {
    event.preventDefault();
    run();
  }
});

// The mouse and touch

const BUTTONS = {
  back,
  forward,
  place: () => showOverview(sceneLinks[place.scene]),
  read: readAsDocument,
  help: showKeys,
  full: toggleFullScreen,
};
for (const [id, run] of Object.entries(BUTTONS)) {
  element(id).addEventListener("click", (event) => {
    if (event.detail) element(id).blur(); // after a click, Space must still mean the next step
    run();
  });
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, offsetX, offsetY }) => {
    const inside = offsetX >= 0 && offsetX <= dialog.offsetWidth && offsetY >= 0 && offsetY <= dialog.offsetHeight;
    if (target === dialog && !inside) dialog.close();
  });
}
element("full").hidden = !document.fullscreenEnabled;
slide.addEventListener("click", ({ detail }) => detail && slide.focus()); // The arrows go on turning the slides.
addEventListener("click", unblank);

let touched = null; // where a lone finger came down; on a zoomed slide, a slider or a table it moves that instead
slide.addEventListener("touchstart", ({ touches, target }) => {
  const isFree = touches.length === 1 && visualViewport.scale < 1.05 && !target.closest(".slider, .table");
  touched = isFree ? touches[0] : null;
});
slide.addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  if (!touched) return;
  const across = lifted.clientX - touched.clientX;
  const down = lifted.clientY - touched.clientY;
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) (across < 0 ? forward : back)();
});

addEventListener("hashchange", followAddress);
followAddress();
