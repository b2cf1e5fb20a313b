import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { FieldFrame } from "@/components/ui/field-frame";

type Props = { typed?: string; error?: string; alone?: boolean; path?: string };

/** Where a game's, a class's or a pupil's code is typed. It needs no script. `alone` is for the page that has nothing else. */
export function CodeBox({ typed, error, alone, path = "/code" }: Props): ReactElement {
  const t = useTranslations("groups.code");
  return (
    <form action={path}>
      <FieldFrame label={alone ? t("label") : t("offer")} error={error}>
        {(control) => (
          <div className={alone ? "grid gap-4" : "flex gap-2"}>
            <input
              {...control}
              name="c"
              required
              dir="ltr"
              // biome-ignore lint/a11y/noAutofocus: typing the code is all there is to do on its page
              autoFocus={alone}
              defaultValue={typed}
              maxLength={40}
              autoComplete="off"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="go"
              className={`control text-center uppercase tracking-widest ${alone ? "text-[min(2.25rem,7.5vw)]!" : "text-xl!"}`}
            />
            <Button
              type="submit"
              variant={alone ? "accent" : "plain"}
              size={alone ? "large" : "medium"}
              className="shrink-0"
            >
              {t("go")}
            </Button>
          </div>
        )}
      </FieldFrame>
    </form>
  );
}
