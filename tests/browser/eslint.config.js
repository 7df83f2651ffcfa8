import js from "@eslint/js";

// TypeScript knows which names there are.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
