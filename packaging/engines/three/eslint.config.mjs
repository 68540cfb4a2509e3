import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "src/generated"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.ts"], rules: { "@typescript-eslint/explicit-module-boundary-types": "error" } },
  { files: ["**/*.mjs"], rules: { "no-undef": "off" } },
);
