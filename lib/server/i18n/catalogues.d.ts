import type { CompiledMessage } from "@eloqnt/icu-minify/format";
import type { PageLanguage } from "@/lib/i18n/languages";

export type Catalogue = { [name: string]: Catalogue | CompiledMessage };

/** Each language's compiled messages, as JSON text. `scripts/messages.mjs` writes the module that this describes. */
export const catalogues: Record<PageLanguage, string>;

/** The keys and groups of keys that each part of the site sends to the browser, by the folder of its layout. */
export const sections: Record<string, string[]>;
