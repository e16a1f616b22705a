// Brings the widgets' markup to life, in Jupyter and on the site. It knows no rule of any game.
//
// A host gives: ask(tap), which promises the table's reply; notes(), which promises what opens
// in place; and, if it likes, told(name, value, element), to hear what the reader did.

const BOT_PAUSE = 450; // Milliseconds in which to see one bot's turn before the next.
const OTHER_TABS_TIME = 2500; // The tab in which the reader moved plays the bots, unless it has closed.
const LONGEST_WAIT = 20000;
const LARGEST_FILE = 1100000; // Enough for Python to see that a record is too large.
const OPENING = ["show", "resume", "work"]; // Taps that the reader did not make.
const NAMES = ["move", "try", "refused", "pick", "do"];
const CONTROLS = NAMES.map((name) => `button[data-${name}]`).join();
const DOUBLE_TAP = 400; // Milliseconds in which a second tap cannot be meant for a new control.
const BOUNCE = 200; // And in which it cannot be meant to make the same move again.
const FINGER = 32; // Pixels.
const TYPED_IN = ["FORM", "INPUT"]; // These hold more than their markup shows, so they are never patched.

let lastTap, isFinger, shielded, shieldTimer;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const firstKey = (list) => parseInt(list.firstElementChild?.getAttribute("data-key"));
const isWatched = (el) => {
  const { top, bottom } = el.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 2;
};

/** Wire up every widget inside `root`. */
export function enhance(root, host) {
  root.addEventListener("pointerdown", notePointer, true);
  root.addEventListener("click", guard, true);
  for (const el of root.querySelectorAll("[data-walkthrough]")) walkthrough(el, host);
  for (const el of root.querySelectorAll("[data-question]")) question(el, host);
  for (const el of root.querySelectorAll("[data-explore]")) explore(el);
}

/** Open each rule link inside `root` in place. */
export function openNotes(root, host) {
  root.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-note]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const own = link.closest("[data-notes]")?.dataset.notes ?? "{}"; // Those that this game's readings or numbers change.
    const given = JSON.parse(own);
    const notes = given.whole ? given : { ...(await host.notes(link).catch(() => ({}))), ...given };
    if (!notes[link.dataset.note]) return location.assign(link.href);
    const { lang, dir } = link.closest("[lang]");
    const dialog = Object.assign(document.createElement("dialog"), { className: "rb note", lang, dir });
    dialog.dataset.game = link.closest("[data-game]")?.dataset.game ?? "";
    dialog.dataset.notes = own;
    dialog.innerHTML = `<div>${notes[link.dataset.note]}<form method="dialog" class="buttons">
      <button class="button primary"></button></form></div>`;
    dialog.querySelector("form button").textContent = notes.close ?? "×";
    if (notes.more) {
      const more = Object.assign(document.createElement("a"), { className: "button", href: link.href });
      more.textContent = notes.more;
      dialog.querySelector("form").append(more);
    }
    dialog.setAttribute("aria-label", dialog.querySelector("h2").textContent);
    dialog.onclose = () => dialog.remove();
    dialog.onclick = ({ target }) => (target === dialog || target.matches("a.button")) && dialog.close();
    root.append(dialog);
    dialog.showModal();
  });
}

const notePointer = ({ pointerType }) => (isFinger = pointerType !== "mouse");

/** A control, as the reader knows it. A table's buttons are patched in place, so they go by name and turn. */
function identify(target) {
  const control = target.closest("label") ?? target.closest("button, a") ?? target;
  const { turn, holder } = control.closest("[data-turn]")?.dataset ?? {};
  return { control, turn, holder, name: control.matches(CONTROLS) ? `${turn} ${nameOf(control)}` : control };
}

/** For how much longer a tap on this control, at the last tap's spot, is the rest of that tap. */
function echo({ name, turn }, now) {
  const lasts = name !== lastTap.name ? DOUBLE_TAP : turn ? BOUNCE : 0;
  return (lastTap.answered ?? lastTap.time) + lasts - now;
}

/** Keep the second half of a double tap from whatever has come to lie under it. Keys always get through. */
function guard(event) {
  const { clientX: x, clientY: y, detail } = event;
  const [tapped, time] = [identify(event.target), performance.now()];
  const isSecond = lastTap && (isFinger || detail > 1) && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER;
  if (detail && ((isSecond && echo(tapped, time) > 0) || tapped.control === shielded)) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = detail && tapped.control.matches(".rb :is(button, a)") ? { ...tapped, x, y, time } : null;
}

/** After a redraw, disable what lies under a finger for that moment; or under a mouse, if the device changes hands. */
export function shield() {
  const under = lastTap && document.elementFromPoint(lastTap.x, lastTap.y)?.closest(CONTROLS);
  if (lastTap) lastTap.answered ??= performance.now();
  const lift = () => (shielded = shielded?.removeAttribute("aria-disabled"));
  clearTimeout(shieldTimer);
  lift();
  if (!under) return;
  const next = identify(under);
  const left = echo(next, performance.now());
  if (left <= 0 || !(isFinger || (next.holder && lastTap.holder && next.holder !== lastTap.holder))) return;
  (shielded = under).setAttribute("aria-disabled", "true");
  shieldTimer = setTimeout(lift, left);
}

function walkthrough(el, host) {
  const screens = [...el.querySelectorAll(".screen")];
  const [back, next] = el.querySelectorAll("[data-step]");
  let at = 0;
  const isOpen = () => screens[at].demonstrate && screens[at].dataset.state === "open"; // A task, which Next shows.
  const label = () => {
    next.textContent = isOpen() ? next.dataset.open : next.dataset.next;
    next.classList.toggle("primary", !isOpen());
    next.disabled = at === screens.length - 1 && !isOpen();
  };
  el.show = (n) => {
    at = Math.max(0, Math.min(n, screens.length - 1));
    screens.forEach((screen, i) => (screen.hidden = i !== at));
    el.querySelectorAll(".dots i").forEach((dot, i) => dot.classList.toggle("on", i <= at));
    back.disabled = at === 0;
    el.dataset.at = at;
    label();
    screens[at].aim?.();
    // A box that scrolls must be within reach of the keyboard.
    for (const box of screens[at].querySelectorAll(".guided :is(.scene-board, .scene-log)")) {
      if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    }
    el.dispatchEvent(new Event("step"));
  };
  const go = (by) => {
    el.show(at + by);
    const { top, bottom } = el.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) el.scrollIntoView({ block: el.offsetHeight > innerHeight ? "start" : "nearest" });
    screens[at].focus({ preventScroll: true });
    host.told?.("step", at, screens[at]);
  };
  back.onclick = () => go(-1);
  next.onclick = () => (isOpen() ? screens[at].demonstrate() : go(1));
  el.addEventListener("task", label);
  el.querySelector("[data-onward]")?.addEventListener("click", () => {
    el.style.scrollMarginTop = `${-el.offsetHeight}px`; // To its foot, in whichever box scrolls.
    el.scrollIntoView({ behavior: calm() ? "auto" : "smooth" });
    el.style.scrollMarginTop = "";
  });
  el.onkeydown = ({ key, altKey }) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (by && !altKey) go(el.dir === "rtl" ? -by : by);
  };
  el.show(0);
}

function question(el, host) {
  const mark = el.querySelector(".mark");
  el.choose = (button) => {
    for (const each of button.parentNode.children) each.setAttribute("aria-pressed", each === button);
    el.dataset.answered = button.dataset.choice;
    mark.textContent = mark.dataset[button.dataset.choice];
    el.querySelector(".answer").open = true;
  };
  el.querySelector(".choices").onclick = ({ target }) => {
    const { choice } = target.dataset;
    if (!choice) return;
    el.choose(target);
    el.querySelector(".verdict").scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
    host.told?.("correct", choice === "right", el);
  };
}

function explore(el) {
  const controls = [...el.querySelectorAll(".controls :is(input, select)")];
  const show = () => {
    const wanted = controls.map((control) => control.value).join("-");
    for (const cell of el.querySelectorAll("[data-cell]")) cell.hidden = cell.dataset.cell !== wanted;
    for (const slider of controls.filter((control) => control.dataset.names)) {
      const name = slider.dataset.names.split("|")[slider.value];
      slider.parentNode.querySelector("b").textContent = name;
      slider.setAttribute("aria-valuetext", name);
    }
  };
  el.querySelector("[data-cell]").parentNode.setAttribute("aria-live", "polite");
  el.querySelector(".controls").oninput = show;
  show();
}

/** Show on a table that something went wrong, and what. */
export function fail(el, words, detail = "") {
  const failure = el.querySelector("[data-failure]");
  const cause = Object.assign(document.createElement("code"), { dir: "ltr", textContent: detail });
  failure.replaceChildren(words, " ", cause);
  failure.hidden = false;
  failure.scrollIntoView({ block: "nearest" });
}

/** Make a table answer taps. Returns the function that sends one. */
export function table(el, host) {
  const screen = el.querySelector("[data-screen]");
  const words = JSON.parse(el.dataset.words);
  let waiting = null;
  let botTimer;

  async function send(tap) {
    if (el.hasAttribute("aria-busy") && ["move", "pick", "bot", "work"].includes(tap.do)) return undefined; // Its screen is about to go.
    const busy = (is) => tap.do !== "work" && (el.ariaBusy = is); // The coach works behind a screen that takes taps.
    for (busy("true"); waiting; busy("true")) await waiting;
    clearTimeout(botTimer);
    let timer;
    const silence = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_WAIT)));
    waiting = Promise.race([host.ask(tap), silence]).catch((error) => ({ error }));
    const reply = await waiting;
    clearTimeout(timer);
    waiting = null;
    busy(null);
    if (!reply) fail(el, words.silent);
    else if (reply.error) fail(el, words.failed, String(reply.error));
    else show(reply, tap);
    return reply;
  }

  function show(reply, tap) {
    el.querySelector("[data-failure]").hidden = true;
    const hadFocus = el.contains(document.activeElement) && nameOf(document.activeElement);
    patch(screen, Object.assign(document.createElement("template"), { innerHTML: reply.html }).content);
    el.querySelector("[data-say]").textContent = reply.say;
    if (tap.do !== "whole-log") for (const box of screen.querySelectorAll("[data-scroll]")) box.scrollTop &&= 0;
    if (hadFocus) refocus(screen, hadFocus);
    if (!reply.bot && (tap.do === "bot" ? isWatched(el) : !OPENING.includes(tap.do))) bringIntoSight(screen, tap);
    revealInDock(screen, tap);
    shield();
    const place = reply.link ? `replay=${reply.link}` : reply.place;
    if (place) offerLink(screen, `${location.href.split(/[?#]/)[0]}#${place}`, words);
    if (reply.file) download(reply.file.name, reply.file.text);
    const again = () => el.isConnected && send({ do: "bot" });
    if (reply.bot) botTimer = setTimeout(again, reply.follows ? OTHER_TABS_TIME : calm() ? 0 : BOT_PAUSE);
    else if (reply.work) botTimer = setTimeout(() => el.isConnected && send({ do: "work" }));
  }

  const fields = (form) => Object.fromEntries(new FormData(form));
  screen.onclick = ({ target }) => {
    const data = target.closest(CONTROLS)?.dataset;
    if (!data) return;
    if (data.do) send({ do: data.do, value: data.value });
    else if (data.pick) send({ do: "pick", value: data.pick });
    else send({ do: "move", value: data.move ?? data.try });
  };
  screen.onsubmit = (event) => {
    event.preventDefault();
    send({ do: "start", value: fields(event.target) });
  };
  screen.onchange = async ({ target }) => {
    if ("draft" in target.dataset) send({ do: "settings", value: fields(target.form) });
    if (target.files?.length) send({ do: "open-file", value: await base64(target.files[0]) });
  };
  return send;
}

/** Make an element's contents like `fresh`, touching only what differs: layout is most of a tap. */
export function patch(parent, fresh) {
  // A log's lines are numbered. Once those that have left its start are gone, the rest line up.
  while (firstKey(parent) < firstKey(fresh)) parent.firstElementChild.remove();
  let [old, node] = [parent.firstChild, fresh.firstChild];
  while (old || node) {
    const next = [old?.nextSibling, node?.nextSibling];
    if (!node) old.remove();
    else if (!old) parent.append(node);
    else if (isExtra(old, node)) {
      old.remove();
      next[1] = node;
    } else if (isExtra(node, old)) {
      old.before(node);
      next[0] = old;
    } else if (old.nodeName !== node.nodeName || (TYPED_IN.includes(old.nodeName) && !isSameField(old, node))) old.replaceWith(node);
    else if (!old.isEqualNode(node)) mend(old, node);
    [old, node] = next;
  }
}

const kindOf = (node) => node && node.nodeName + node.getAttribute?.("class")?.split(" ", 1);
const isExtra = (node, other) => kindOf(node) !== kindOf(other) && kindOf(node.nextSibling) === kindOf(other); // The rest line up without it.
const isSameField = (old, node) => old.dataset.field && old.dataset.field === node.dataset.field; // It keeps the keyboard.

function mend(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.data = node.data);
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const name of node.getAttributeNames()) {
    if (old.getAttribute(name) !== node.getAttribute(name)) old.setAttribute(name, node.getAttribute(name));
  }
  patch(old, node);
}

export function nameOf({ dataset, name }) {
  return [...NAMES.map((each) => dataset[each]), dataset.value, name].join();
}

/** After a redraw, put the keyboard's focus on the same control, or else the next useful one. */
function refocus(screen, name) {
  const target =
    [...screen.querySelectorAll("button:enabled, select, input")].find((control) => nameOf(control) === name) ??
    screen.querySelector("[data-move]") ??
    screen.querySelector("[data-pick], .panel :is(button, select), [data-dock] .buttons button") ??
    Object.assign(screen.firstElementChild, { tabIndex: -1 });
  target.focus({ preventScroll: true });
}

/** Scroll only if the reader cannot see anything that they are meant to tap. `data-aside` marks a control that is seldom wanted. */
export function bringIntoSight(screen, tap = {}) {
  const dock = screen.querySelector("[data-dock]");
  if (!dock) return screen.getBoundingClientRect().top < 0 && screen.scrollIntoView();
  if (screen.querySelector("[data-notice]") && !["hint", "retry"].includes(tap.do)) return dock.scrollIntoView({ block: "nearest" });
  const ended = screen.querySelector("[data-result]") && ["move", "bot"].includes(tap.do);
  if (ended && screen.getBoundingClientRect().top < 0) return screen.scrollIntoView(); // The scores are at the top.
  const covers = getComputedStyle(dock).position === "sticky" ? dock.offsetHeight : 0;
  const inSight = (control) => {
    const { top, bottom } = control.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight - covers;
  };
  const kinds = screen.querySelector("[data-dials]") ? [".changed"] : [".hinted", "[data-move]:not([data-aside])", "[data-pick]"];
  const choices = kinds.map((kind) => [...screen.querySelectorAll(`.board ${kind}`)]);
  const wanted = choices.find((controls) => controls.length) ?? [];
  if (!wanted.length) return dock.scrollIntoView({ block: "nearest" });
  if (wanted.some(inSight)) return undefined;
  wanted[0].style.scrollMarginBottom = `${covers}px`;
  wanted[0].scrollIntoView({ block: "center", behavior: calm() ? "auto" : "smooth" });
}

/** A position's dock has a list that scrolls: to a verdict at its top, or to what a tap has unfolded. */
function revealInDock(screen, tap) {
  const list = screen.querySelector(".dock-list");
  if (!list || tap.do === "pick") return;
  const opened = [...list.querySelectorAll("[aria-expanded=true]")].find(({ dataset }) => dataset.value === tap.value);
  if (!opened) {
    if (!list.matches("[data-dials]") || tap.value === "change") list.scrollTop = 0;
    return;
  }
  const [box, { top }] = [list, opened].map((each) => each.getBoundingClientRect());
  const bottom = list.querySelector("[data-palette]")?.getBoundingClientRect().bottom ?? Infinity;
  list.scrollTop += Math.max(Math.min(bottom - box.bottom, top - box.top - 3), Math.min(top - box.top - 3, 0));
}

async function offerLink(screen, address, words) {
  const label = document.createElement("label");
  const field = Object.assign(document.createElement("input"), { value: address, readOnly: true, dir: "ltr" });
  field.dataset.link = "";
  label.append(words.copy, field);
  screen.querySelector(".panel").append(label);
  field.select();
  await navigator.clipboard?.writeText(address).then(() => (label.firstChild.data = words.copied), () => {});
}

/** Hand the reader a text file. */
export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONGEST_WAIT);
}

async function base64(file) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
