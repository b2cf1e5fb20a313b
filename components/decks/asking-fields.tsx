import { Settings2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { DeckSummary } from "@/lib/decks/deck";
import { type Asking, directions } from "@/lib/decks/sides";
import { useLanguageName } from "./language-name";

type Props = { deck: DeckSummary; asking: Asking; onChange: (asking: Asking) => void };

/** Which way round a deck is asked, and whether aloud. It is one button until it is wanted. */
export function AskingFields({ deck: { promptLanguage, answerLanguage }, asking, onChange }: Props): ReactElement {
  const t = useTranslations("decks.asking");
  const nameOf = useLanguageName();
  // The server and the browser may name a language differently.
  const hydrated = useHydrated();
  const { direction, listen } = asking;
  const [isOpen, setOpen] = useState(direction !== "forward" || listen);
  if (!isOpen) {
    return (
      <div>
        <Button variant="quiet" size="small" className="-ms-3" onClick={() => setOpen(true)}>
          <Settings2 /> {t("open")}
        </Button>
      </div>
    );
  }

  const canSpeak = (way: Asking["direction"]): boolean =>
    Boolean({ forward: promptLanguage, reverse: answerLanguage, both: promptLanguage ?? answerLanguage }[way]);
  function labelOf(way: Asking["direction"]): string {
    if (way === "both" || !hydrated || !promptLanguage || !answerLanguage || promptLanguage === answerLanguage)
      return t(way);
    const [front, back] = [nameOf(promptLanguage), nameOf(answerLanguage)];
    return t("fromTo", way === "forward" ? { from: front, to: back } : { from: back, to: front });
  }
  return (
    <>
      <Select
        label={t("direction")}
        value={direction}
        onChange={({ target }) => {
          const way = directions[target.selectedIndex] ?? direction;
          onChange({ direction: way, listen: listen && canSpeak(way) });
        }}
      >
        {directions.map((way) => (
          <option key={way} value={way}>
            {labelOf(way)}
          </option>
        ))}
      </Select>
      <Switch
        label={t("listen")}
        hint={t(canSpeak(direction) ? "listenHint" : "needsLanguage")}
        checked={listen && canSpeak(direction)}
        disabled={!canSpeak(direction)}
        onChange={({ target }) => onChange({ direction, listen: target.checked })}
      />
    </>
  );
}
