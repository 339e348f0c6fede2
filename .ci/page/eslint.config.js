import js from "@eslint/js";

// Each of these would read a string as markup, and a guest's name is a string.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the browser's names.
      "no-undef": "off",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property }))],
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
    },
  },
];
