import { surviveTranslators } from "@/lib/client/page-translators";

// Next runs this file on every page, before it hydrates.
surviveTranslators();
