import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows which names the browser and Node provide.
      "no-undef": "off",
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names from users' files must only ever be text.",
        })),
      ],
    },
  },
];
