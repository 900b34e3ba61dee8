import js from "@eslint/js";
import globals from "globals";

// Scripts from before there was a linter. Take one off this list when it is rewritten.
const older = [
  "board-keys",
  "board-pointer",
  "board-stretch",
  "connection",
  "copying",
  "daily",
  "download",
  "guard",
  "host",
  "lens",
  "live-form",
  "marks",
  "packs",
  "pad",
  "print-button",
  "printer",
  "remember",
  "room",
  "search",
  "solving-clock",
  "solving-hands",
  "solving-ink",
  "solving-letters",
  "solving-trail",
  "solving-words",
  "solving",
  "spelling",
  "stage",
  "swap",
  "table-extras",
  "table",
  "unsaved",
  "unsent",
];

export default [
  { ignores: ["static/js/vendor/", ...older.map((name) => `static/js/${name}.js`)] },
  {
    files: ["static/js/**/*.js"],
    // Safari 15 is the oldest browser that the site is for.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "prefer-const": "error" },
  },
  {
    // Firefox has no modules in a service worker, so these share one scope.
    files: ["static/js/offline/service/*.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
];
