import js from "@eslint/js";
import globals from "globals";

const asText = "Build nodes with dom.js, so that text stays text and Trusted Types allow it.";
const DRAWING = [
  ...["celebration", "copying", "courts", "display", "dom", "faces", "frame", "geometry", "glyphs"],
  ...["keyboard", "names", "pointer", "position", "sprites", "table", "targets"],
];
const CONTROLS = ["attempt", "controls", "match", "result", "sharing", "solo"];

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
  {
    // What says which figures, tools and notices a game has reads its session, and sends no request of its own.
    files: CONTROLS.map((name) => `service/klondike/web/board/${name}.js`),
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(api|call|client)$/], Property[key.name='client']",
          message: "Send requests from a file that draws nothing, such as clockwork.js or standing.js.",
        },
      ],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
