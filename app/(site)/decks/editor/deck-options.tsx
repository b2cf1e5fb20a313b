import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { useLanguageName } from "@/components/decks/language-name";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { DeckSettings } from "@/lib/decks/deck";
import { AccentsSwitch } from "../accents-switch";

/** Those that are commonly taught or that devices have voices for. The API takes any. */
const LANGUAGES =
  `af ar bg bn ca cs cy da de el en en-GB en-US es es-ES es-MX et eu fa fi fil fr fr-CA ga gd gl gu he hi hr
  hu id is it ja kn ko la lt lv mi ml mr ms nb nl pa pl pt pt-BR pt-PT ro ru sk sl sr sv sw ta te th tr uk ur vi zh
  zh-TW`.split(/\s+/);

type Props = { settings: DeckSettings; onChange: (change: Partial<DeckSettings>) => void };

/** How a deck's typed answers are marked, and the languages of its two sides. */
export function DeckOptions({ settings, onChange }: Props): ReactElement {
  const t = useTranslations("decks");
  const locale = useLocale();
  const nameOf = useLanguageName();
  // The server and the browser may name a language differently.
  const hydrated = useHydrated();
  const { promptLanguage, answerLanguage } = settings;
  const options = useMemo(
    () =>
      [...new Set([...LANGUAGES, promptLanguage ?? "en", answerLanguage ?? "en"])]
        .map((tag) => ({ tag, name: nameOf(tag) }))
        .sort((a, b) => a.name.localeCompare(b.name, locale))
        .map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        )),
    [promptLanguage, answerLanguage, nameOf, locale],
  );
  const chosen = [promptLanguage, answerLanguage].flatMap((tag) => (tag && hydrated ? nameOf(tag) : []));
  return (
    <>
      <AccentsSwitch on={settings.ignoreAccents} onChange={(ignoreAccents) => onChange({ ignoreAccents })} />
      <Switch
        label={t("exact.label")}
        hint={t("exact.hint")}
        checked={settings.exact}
        onChange={({ target }) => onChange({ exact: target.checked })}
      />
      <Disclosure
        title={t("languages.title")}
        summary={<span className="text-sm">{chosen.join(" · ") || t("languages.hint")}</span>}
      >
        {(["promptLanguage", "answerLanguage"] as const).map((side) => (
          <Select
            key={side}
            label={t(`languages.${side}`)}
            value={settings[side] ?? ""}
            onChange={({ target }) => onChange({ [side]: target.value || null })}
          >
            <option value="">{t("languages.none")}</option>
            {hydrated && options}
          </Select>
        ))}
      </Disclosure>
    </>
  );
}
