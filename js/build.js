// Builds the bundle that is committed beside the Python. With --check, proves that it is fresh.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";

const MOST_BYTES = 250_000; // it is sent again with every widget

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
    { in: "src/quiz/entry.tsx", out: "quiz" },
    { in: "src/quiz/quiz.css", out: "quiz" },
  ],
  outdir: "../monojr_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  banner: {
    js: "/* Built from js/src. Includes Preact (MIT licence, (c) Jason Miller) and d3-array (ISC licence, (c) Mike Bostock). */",
  },
  write: false,
});

const sizeOf = (ending) =>
  Math.max(...outputFiles.filter((f) => f.path.endsWith(ending)).map((f) => f.contents.length));
const bytes = sizeOf(".js") + sizeOf(".css");
if (bytes > MOST_BYTES) throw new Error(`A bundle is ${bytes} bytes; keep it to ${MOST_BYTES}.`);

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) {
    throw new Error(`${path} is stale. Run "npm run build" in js/, and commit the result.`);
  }
}
