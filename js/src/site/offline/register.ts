// On every page: has the site kept for use offline, and says when it is, or when there is a newer one.

const PAUSE = 2000;
const HOUR = 3_600_000;
const READY = "Ready to use offline.";

/** scripts/lite/offline.py writes the tag. JupyterLite's page belongs to no build. */
const tag = document.querySelector("script[data-after]") as HTMLScriptElement;
const { build, after = "" } = tag.dataset;
const at = (path: string) => new URL(`../${path}`, import.meta.url).href;
const [root, ours] = [at(""), at("offline.js")];

/** The page's own start comes first, and so does a prompt first press. */
async function settled(): Promise<void> {
  const pause = () => new Promise((done) => setTimeout(done, PAUSE));
  while (!document.querySelector(after)) await pause();
  await pause();
}

async function keepSite(workers: ServiceWorkerContainer): Promise<void> {
  const note = document.createElement("aside");
  note.className = "mj-offline";
  note.setAttribute("aria-live", "polite");
  if (build) document.body.append(note);
  const isKept = () => workers.controller?.scriptURL === ours;
  const wasKept = isKept();
  const ask = () => build && isKept() && workers.controller?.postMessage(build);
  workers.oncontrollerchange = ask;
  workers.onmessage = ({ data: kept }) => {
    document.getElementById("offline")?.replaceChildren(READY);
    if (kept !== build) offerReload(note);
    else if (!wasKept) note.textContent = READY;
  };
  ask();

  await settled();
  // Ours may take minutes to install. A notebook opened meanwhile would have no files without this.
  if ((await workers.getRegistration(root))?.scope !== root) {
    await workers.register(at("service-worker.js?enableCache=false"));
  }
  const look = () =>
    workers
      .register(ours)
      .then((registration) => registration.update())
      .catch(() => {}); // with no network, or no room, the next look tries again
  look();
  setInterval(look, HOUR);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

function offerReload(note: HTMLElement): void {
  const button = (textContent: string, onclick: () => void) =>
    Object.assign(document.createElement("button"), { textContent, onclick });
  note.replaceChildren(
    "There is a newer version of this site.",
    button("Reload", () => location.reload()),
    button("Later", () => note.replaceChildren()),
  );
}

// A browser offers none over plain HTTP, and may refuse one in a private window or a frame.
if ("serviceWorker" in navigator) keepSite(navigator.serviceWorker).catch(console.warn);

export {};
