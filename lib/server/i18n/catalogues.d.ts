import type { CompiledMessage } from "@eloqnt/icu-minify/format";
import type { PageLanguage } from "@/lib/i18n/languages";

export type Catalogue = { [name: string]: Catalogue | CompiledMessage };

/** Each language's compiled messages, as JSON text. `scripts/messages.mjs` writes the module that this describes. */
export const catalogues: Record<PageLanguage, string>;
