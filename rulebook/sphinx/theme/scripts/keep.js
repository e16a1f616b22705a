// "Keep this game on this device". The service worker does the work, so it goes on from page to page.
import { latestVersion } from "offline";
import { root } from "python";

const GLANCE = 250; // Milliseconds between questions about the progress.
const PATIENCE = 30_000; // A worker from before this control never answers.
const FAILURES = ["connection", "room", "file", "unable"];
const workers = navigator.serviceWorker;

const unable = () => ({ state: "unable" });
const after = (time, value) => new Promise((resolve) => setTimeout(resolve, time, value));

/** What the service worker says of this game. `wish` is "look", "start" or "follow". */
async function ask(wish) {
  const registration = await workers.getRegistration(root);
  if (registration?.scope !== root || !registration.active) return { state: wish === "look" ? "offered" : "unable" };
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage({ game: document.body.dataset.game, wish }, [port2]);
  const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  return Promise.race([reply, after(PATIENCE, { state: wish === "look" ? "offered" : "connection" })]);
}

/** Put the site's newest worker in charge, as far as that can be done, and set it to work. */
async function start() {
  navigator.storage?.persist?.().catch(() => {}); // Some browsers ask the reader. That need not hold us up.
  const registration = await workers.register(`${root}service-worker.js`).catch(() => {});
  if (!registration) return { state: (await latestVersion()) ? "unable" : "connection" };
  if (registration.active) await registration.update().catch(() => {});
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(newest.state)) await after(GLANCE);
  return ask("start");
}

/** A game that is kept whole may yet be an earlier version than the site's. */
async function isOutdated({ version }) {
  if (version === document.querySelector("[data-version]").dataset.version) return false;
  return ![version, undefined].includes(await latestVersion());
}

export default function keep(control) {
  const [button, bar, status] = control.children;
  const words = { ...JSON.parse(control.dataset.words), offered: status.textContent };
  let turn = 0;

  function show({ state, share = 0, file, isSafe }) {
    const more = state === "kept" && !isSafe ? ` ${words.evictable}` : file ? ` \u2066${file}\u2069` : "";
    if (status.textContent !== words[state] + more) status.textContent = words[state] + more;
    control.dataset.state = state;
    document.body.classList.toggle("all-kept", state === "kept");
    status.classList.toggle("failed", FAILURES.includes(state));
    Object.assign(bar, { hidden: state !== "keeping", value: share });
    Object.assign(button, { hidden: state === "kept", disabled: state === "unable" && !workers, ariaDisabled: state === "keeping" });
  }

  /** Show the news until the work is over. A later question takes over from an earlier one. */
  async function follow(question) {
    const mine = ++turn;
    let news = await question.catch(unable);
    while (news.state === "keeping" && mine === turn) {
      show(news);
      await after(GLANCE);
      news = await ask("follow").catch(unable);
    }
    if (news.state === "kept" && (await isOutdated(news))) news.state = "outdated";
    news.isSafe = await navigator.storage?.persisted?.().catch(() => false);
    const hidesAFailure = FAILURES.includes(control.dataset.state) && ["offered", "lost"].includes(news.state);
    if (mine === turn && !hidesAFailure) show(news);
  }

  const isBusy = () => control.dataset.state === "keeping";
  const look = () => isBusy() || follow(ask("look"));

  if (!workers) return show({ state: "unable" });
  button.disabled = false;
  button.onclick = () => {
    if (isBusy()) return;
    show({ state: "keeping" });
    follow(start());
  };
  workers.addEventListener("controllerchange", look);
  addEventListener("focus", look);
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  look();
}
