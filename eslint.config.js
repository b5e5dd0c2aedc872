import js from "@eslint/js";
import globals from "globals";

const asText = "Build nodes with dom.js, so that text stays text and Trusted Types allow it.";
const DRAWING = [
  ...["celebration", "copying", "courts", "dom", "faces", "frame", "geometry", "glyphs"],
  ...["keyboard", "names", "pointer", "position", "sprites", "table", "targets"],
];

export default [
  { ignores: [".venv", "build", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asText })),
      ],
    },
  },
  {
    // What draws is given positions and words, and knows nothing of the service.
    files: DRAWING.map((name) => `service/klondike/web/board/${name}.js`),
    rules: {
      "no-restricted-globals": ["error", "fetch", "WebSocket", "EventSource", "localStorage"],
      "no-restricted-imports": ["error", { patterns: [{ regex: `^(?!\\./(${DRAWING.join("|")})\\.js$)` }] }],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
