import { readFileSync } from "node:fs";

/** The code blocks of one language in a page of the manual, so that a test can run what the page says. */
export function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"));
  return [...blocks].map(([, code]) => code);
}
