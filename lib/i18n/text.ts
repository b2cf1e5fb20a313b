const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name for a sentence that is plain text, such as a title or a label, wrapped so that it can't reorder the words
 * around it. A left-to-right name needs nothing here: right-to-left messages isolate every argument when compiled.
 */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** Rewrites Arabic-Indic, Persian, Devanagari and full-width digits as 0 to 9. */
export function plainDigits(typed: string): string {
  return typed.replace(/[٠-٩۰-۹०-९０-９]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String((code >= 0x966 && code <= 0x96f ? code - 6 : code) % 16);
  });
}
