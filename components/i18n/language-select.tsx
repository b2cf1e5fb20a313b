import { ChevronDown, Languages } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, use, useState } from "react";
import { useAction } from "@/components/ui/use-action";
import { isLanguage, languageCodes, languageOf, languages } from "@/lib/i18n/languages";
import { ChooseLanguage } from "./language-choice";

/** Each language is named in itself, so that it can be found from a page that one can't read. */
export function LanguageSelect(): ReactElement {
  const t = useTranslations("common");
  const current = languageOf(useLocale());
  const choose = use(ChooseLanguage);
  const [wanted, setWanted] = useState(current);
  const { run, pending, error } = useAction();

  function change(language: string): void {
    if (!choose || !isLanguage(language)) return;
    setWanted(language);
    run(() => choose({ language }));
  }

  return (
    <div className="shrink-0">
      <div className="relative">
        <Languages className="pointer-events-none absolute start-3 top-3 size-5" />
        <select
          aria-label={t("language")}
          translate="no"
          autoComplete="off"
          value={pending ? wanted : current}
          onChange={(event) => change(event.target.value)}
          className="min-h-11 w-full cursor-pointer appearance-none rounded-lg px-11 font-bold font-latin hover:bg-ink/8 focus-visible:-outline-offset-2"
        >
          {languageCodes.map((code) => (
            <option key={code} value={code} lang={code} className="bg-card text-ink">
              {languages[code].name}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute end-3 top-3 size-5" />
      </div>
      {error && (
        <p role="alert" className="max-w-64 px-3 font-bold text-danger text-sm">
          {error}
        </p>
      )}
    </div>
  );
}
