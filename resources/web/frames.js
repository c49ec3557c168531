"use strict";
// Sliders and sweeps. Every frame was computed and drawn in advance, so this only chooses among them.

const element = (id) => document.getElementById(id);
const clamped = (value, last) => Math.min(Math.max(value, 0), last);
const talk = JSON.parse(element("talk").textContent);
document.documentElement.classList.add("scripted");

function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function loadFont({ family, weight, packed }) {
  return new FontFace(family, await unpack(packed).arrayBuffer(), { weight }).load();
}

// The fonts are added together, so that the document is laid out again only once.
const fontsLoaded = Promise.allSettled(talk.fonts.map(loadFont)).then((results) => {
  for (const { value } of results) if (value) document.fonts.add(value);
});

let unpacked = {}; // only the latest scene, as a whole deck would fill a phone's memory

function contentsOf(scene) {
  if (unpacked.scene !== scene) unpacked = { scene, contents: unpack(talk.scenes[scene].packed).json() };
  return unpacked.contents;
}

let copies = 0;

/** Each copy of a picture gets ids of its own, since a clip within a hidden copy would not work. */
function markupOf({ pieces }, numbers) {
  return numbers.map((number) => pieces[number]).join("").replaceAll(talk.ownId, `s${copies++}-`);
}

/** The pictures, numbers and sliders of one step, in the document or on a slide. */
class Stage {
  constructor(box, contents, step) {
    Object.assign(this, { box, contents, step, frame: step.frame });
    this.knobs = Array.from(box.querySelectorAll("input"));
    this.knobs.forEach((knob, row) => knob.addEventListener("input", () => this.follow(row)));
    box.querySelector(".reset").addEventListener("click", () => {
      this.reset();
      this.knobs[0].focus({ preventScroll: true });
    });
  }

  show(number) {
    const { pictures, numbers, sliders } = this.contents.frames[number];
    this.frame = number;
    this.box.classList.toggle("moved", number !== this.step.frame);
    this.fill(".pictures", markupOf(this.contents, pictures));
    this.fill(".numbers", numbers);
    this.knobs.forEach((knob, row) => {
      knob.value = (sliders[row] ?? this.step.tracks[row][this.stopOn(row)]).place;
      if (!sliders[row]) return;
      knob.previousElementSibling.textContent = sliders[row].text;
      knob.setAttribute("aria-valuetext", sliders[row].text);
    });
  }

  fill(selector, markup) {
    const part = this.box.querySelector(selector);
    if (part) part.innerHTML = markup;
  }

  /** The stop of the frame on show. Only one slider is off the step's value at a time. */
  stopOn(row) {
    const frames = this.step.tracks[row].map(({ frame }) => frame);
    return frames.lastIndexOf(frames.includes(this.frame) ? this.frame : this.step.frame);
  }

  /** A dragged knob takes the nearest stop. A key moves it less far than that, so then it takes the next. */
  follow(row) {
    const track = this.step.tracks[row];
    const wanted = this.knobs[row].valueAsNumber;
    const distances = track.map(({ place }) => Math.abs(place - wanted));
    const by = distances.indexOf(Math.min(...distances)) - this.stopOn(row);
    this.nudge(row, by || isPointing ? by : Math.sign(wanted - track[this.stopOn(row)].place));
  }

  nudge(row, by) {
    const track = this.step.tracks[row];
    if (!this.knobs[row]) return;
    this.stop();
    this.show(track[clamped(this.stopOn(row) + by, track.length - 1)].frame);
  }

  play() {
    const frames = this.step.arrival;
    if (!frames.length) return this.reset();
    const start = performance.now();
    const advance = () => {
      const share = (performance.now() - start) / talk.sweepTime;
      if (share >= 1) return this.reset();
      const frame = frames[Math.round(share * (frames.length - 1))];
      if (frame !== this.frame) this.show(frame);
      this.animation = requestAnimationFrame(advance);
    };
    this.box.classList.add("playing");
    this.show(frames[0]);
    advance();
  }

  stop() {
    cancelAnimationFrame(this.animation);
    this.box.classList.remove("playing");
  }

  reset() {
    this.stop();
    this.show(this.step.frame);
  }
}

let isPointing = false;
addEventListener("pointerdown", () => (isPointing = true), true);
for (const end of ["keydown", "change"]) addEventListener(end, () => (isPointing = false), true);
