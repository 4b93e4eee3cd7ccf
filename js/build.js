// Builds the bundle that is committed beside the Python. With --check, proves that it is fresh.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";

const MOST_BYTES = 250_000; // it is sent again with every widget
const CREDITS = {
  "worker.js": "fflate (MIT licence, (c) Arjun Barrett)",
  "service-worker.js": "Workbox (MIT licence, (c) Google LLC)",
};
const USUAL = "Preact (MIT licence, (c) Jason Miller) and d3-array (ISC licence, (c) Mike Bostock)";

const { outputFiles } = await build({
  entryPoints: [
    { in: "src/game/entry.tsx", out: "widget" },
    { in: "src/page/entry.ts", out: "page" },
    { in: "src/result/entry.tsx", out: "result" },
    { in: "src/styles/index.css", out: "widget" },
    { in: "src/lab/entry.tsx", out: "lab" },
    { in: "src/lab/styles/index.css", out: "lab" },
    ...readdirSync("src/site/pages").map((file) => ({
      in: `src/site/pages/${file}`,
      out: `site-${parse(file).name}`,
    })),
    { in: "src/site/site.css", out: "site" },
    { in: "src/my-games/my-games.css", out: "my-games" },
    { in: "src/site/worker.ts", out: "worker" },
    { in: "src/site/offline/note.css", out: "offline" },
    { in: "src/site/offline/register.ts", out: "register" },
    { in: "src/site/offline/service-worker.ts", out: "service-worker" },
    { in: "src/quiz/entry.tsx", out: "quiz" },
    { in: "src/quiz/quiz.css", out: "quiz" },
    { in: "src/lesson/lesson.css", out: "lesson" },
    { in: "src/class/entry.tsx", out: "class" },
    { in: "src/class/class.css", out: "class" },
    { in: "src/room/pupil/entry.tsx", out: "room-pupil" },
    { in: "src/room/teacher/entry.tsx", out: "room-teacher" },
    { in: "src/room/page/room.css", out: "room" },
    { in: "src/room/teacher/chooser.css", out: "room-chooser" },
    { in: "src/room/host/entry.tsx", out: "room-host" },
    { in: "src/room/host/host.css", out: "room-host" },
  ],
  outdir: "../monojr_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  write: false,
});

const forWidgets = outputFiles.filter(
  ({ path }) => !/^site-|^room-(pupil|teacher)$/.test(parse(path).name),
);
const sizeOf = (ending) =>
  Math.max(...forWidgets.filter((f) => f.path.endsWith(ending)).map((f) => f.contents.length));
const bytes = sizeOf(".js") + sizeOf(".css");
if (bytes > MOST_BYTES) throw new Error(`A bundle is ${bytes} bytes; keep it to ${MOST_BYTES}.`);

for (const { path, text: code } of outputFiles) {
  const { base, ext } = parse(path);
  const credit = `/* Built from js/src. Includes ${CREDITS[base] ?? USUAL}. */\n`;
  const text = ext === ".js" ? credit + code : code;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) {
    throw new Error(`${path} is stale. Run "npm run build" in js/, and commit the result.`);
  }
}
