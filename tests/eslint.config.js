// Paths are from the top of the repository, where make runs the linter.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/cases/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tests/**", "server/judge/**"], languageOptions: { globals: globals.node } },
  { files: ["**/leetcode-*.js"], languageOptions: { sourceType: "script" } },
  { files: ["server/web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
];
