// Runs `tsc --checkJs`. It also reads the untyped files that typed ones import, and has no way to
// leave their errors out, so that is done here.

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { UNCHECKED } from "./unchecked_js.mjs";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const run = spawnSync(process.execPath, [tsc, "--checkJs", "--pretty", "false"], {
  encoding: "utf8",
});
// An error's first line starts with its file, and its further lines are indented.
const errors = run.stdout
  .split(/^(?=\S)/m)
  .filter((error) => error && !UNCHECKED.some((file) => error.startsWith(`${file}(`)));
process.stdout.write(errors.join("") + run.stderr);
process.exitCode = errors.length || run.stderr || run.status === null ? 1 : 0;
