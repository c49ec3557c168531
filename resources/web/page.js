"use strict";

const SWIPE = 50; // pixels
const element = (id) => document.getElementById(id);
const talk = JSON.parse(element("talk").textContent);
const slider = element("sweep");

let place = { scene: 0, step: 0 };
let frames = []; // of the step on show: each is the pieces of an SVG
let unpacked = {}; // only the scene on show, as a whole deck would fill a phone's memory
let animation = 0;

// Showing

function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function loadFont({ family, weight, packed }) {
  document.fonts.add(await new FontFace(family, await unpack(packed).arrayBuffer(), { weight }).load());
}

const fontsLoaded = Promise.allSettled(talk.fonts.map(loadFont));

async function framesOf({ scene, step }) {
  if (unpacked.scene !== scene) unpacked = { scene, contents: unpack(talk.scenes[scene].packed).json() };
  const { pieces, steps } = await unpacked.contents;
  return steps[step].map((numbers) => numbers.map((number) => pieces[number]));
}

function showFrame(frame) {
  const svg = new DOMParser().parseFromString(frames[frame].join(""), "image/svg+xml").documentElement;
  svg.querySelector("title")?.remove(); // it would be a tooltip over the whole slide
  element("slide").replaceChildren(svg);
  slider.value = frame;
}

function playSweep() {
  const start = performance.now();
  const last = frames.length - 1;
  const advance = () => {
    const frame = Math.min(Math.round((last * (performance.now() - start)) / talk.sweepTime), last);
    if (frame !== slider.valueAsNumber) showFrame(frame);
    if (frame < last) animation = requestAnimationFrame(advance);
  };
  showFrame(0);
  advance();
}

function showPlace() {
  const { scene, step } = place;
  const dots = Array.from({ length: lastStep(scene) }, (_, index) =>
    Object.assign(document.createElement("i"), { className: index < step ? "done" : "" }),
  );
  element("steps").replaceChildren(...dots);
  element("place").textContent = `${scene + 1} / ${talk.scenes.length}`;
  element("back").disabled = scene === 0 && step === 0;
  element("forward").disabled = scene === talk.scenes.length - 1 && step === lastStep(scene);
  sceneButtons.forEach((button, index) => button.setAttribute("aria-current", index === scene));
  history.replaceState(null, "", step ? `#${scene + 1}.${step}` : `#${scene + 1}`);
}

// Moving

const lastStep = (scene) => talk.scenes[scene].stepCount - 1;
const clamped = (value, last) => Math.min(Math.max(value, 0), last);

async function goTo(scene, step = 0, play = false) {
  if (!talk.scenes[scene]) return;
  cancelAnimationFrame(animation);
  const wanted = (place = { scene, step: clamped(step, lastStep(scene)) });
  const [loaded] = await Promise.all([framesOf(wanted), fontsLoaded]);
  if (wanted !== place) return; // a later key has overtaken this one
  frames = loaded;
  slider.max = frames.length - 1;
  slider.hidden = frames.length === 1;
  if (play && !matchMedia("(prefers-reduced-motion)").matches) playSweep();
  else showFrame(frames.length - 1);
  showPlace();
}

function forward() {
  if (place.step < lastStep(place.scene)) goTo(place.scene, place.step + 1, true);
  else goTo(place.scene + 1);
}

function back() {
  if (place.step > 0) goTo(place.scene, place.step - 1);
  else goTo(place.scene - 1, Infinity);
}

function followAddress() {
  const [, scene = 1, step = 0] = location.hash.match(/^#(\d+)(?:\.(\d+))?$/) ?? [];
  goTo(clamped(scene - 1, talk.scenes.length - 1), Number(step));
}

function moveSlider(by) {
  cancelAnimationFrame(animation);
  if (!slider.hidden) showFrame(clamped(slider.valueAsNumber + by, frames.length - 1));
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
  sceneButtons[place.scene].scrollIntoView({ block: "center" });
}

function chooseScene(scene) {
  element("overview").close();
  goTo(scene);
}

const sceneButtons = talk.scenes.map(({ title }, scene) => {
  const button = Object.assign(document.createElement("button"), { textContent: title });
  button.addEventListener("click", () => chooseScene(scene));
  element("scenes").appendChild(document.createElement("li")).append(button);
  return button;
});

element("number").max = talk.scenes.length;
element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  chooseScene(element("number").valueAsNumber - 1);
});

// Keys

const showKeys = () => element("keys").showModal();
const KEYS = [
  [["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"], forward],
  [["ArrowLeft", "ArrowUp", "PageUp", "Backspace"], back],
  [["Shift+ArrowRight"], () => goTo(place.scene + 1)],
  [["Shift+ArrowLeft"], () => goTo(place.scene - 1)],
  [["Home"], () => goTo(0)],
  [["End"], () => goTo(talk.scenes.length - 1)],
  [["+", "=", "Shift+ArrowUp"], () => moveSlider(1)],
  [["-", "Shift+ArrowDown"], () => moveSlider(-1)],
  [["G"], () => showOverview(element("number"))],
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
  if (target === slider) return key.startsWith("Arrow");
  return target.matches("nav button") && (key === " " || key === "Enter");
}

function unblank() {
  const wasBlank = document.body.classList.contains("blank");
  document.body.classList.remove("blank");
  return wasBlank;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey || unblank() || isForControl(event)) return;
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
  place: () => showOverview(sceneButtons[place.scene]),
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
slider.addEventListener("input", () => moveSlider(0));
slider.addEventListener("pointerdown", () => cancelAnimationFrame(animation));
slider.addEventListener("pointerup", () => slider.blur());
addEventListener("click", unblank);

let touched = null; // where a lone finger came down; on a zoomed slide it pans instead
element("slide").addEventListener("touchstart", ({ touches }) => {
  touched = touches.length === 1 && visualViewport.scale < 1.05 ? touches[0] : null;
});
element("slide").addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  if (!touched) return;
  const across = lifted.clientX - touched.clientX;
  const down = lifted.clientY - touched.clientY;
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) (across < 0 ? forward : back)();
});

addEventListener("hashchange", followAddress);
followAddress();
