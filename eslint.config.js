import js from "@eslint/js";
import globals from "globals";
import { UNCHECKED } from "./tools/unchecked_js.mjs";

export default [
  { ignores: [...UNCHECKED, ".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  // A `.mjs` file is a script for Node. A `.js` file may run in a browser.
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
