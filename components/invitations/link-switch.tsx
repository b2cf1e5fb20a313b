import { useTranslations } from "next-intl";
import { type ReactElement, useOptimistic } from "react";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Result } from "@/lib/contracts/result";

export type LiveLinkKind = "invite" | "watch";
export type LinksAnswer = Promise<Result<Record<LiveLinkKind, string | null>>>;

type Props = {
  kind: LiveLinkKind;
  token: string | null;
  /** Absent for someone who may only pass the link on. */
  set?: (on: boolean) => LinksAnswer;
  onChange: (token: string | null) => void;
};

/** Says what a game's link allows, and lets the host revoke it. */
export function LinkSwitch({ kind, token, set, onChange }: Props): ReactElement {
  const t = useTranslations("invitations.links");
  const { run, error } = useAction();
  const [on, showOn] = useOptimistic(token !== null);
  if (!set) return <p className="text-muted">{on ? t(`kinds.${kind}.allows`) : t("isOff")}</p>;
  return (
    <>
      <Switch
        label={t(`kinds.${kind}.allows`)}
        hint={on ? t("turnOff") : t("turnOn")}
        checked={on}
        onChange={({ target: { checked } }) =>
          run(
            () => {
              showOn(checked);
              return set(checked);
            },
            (links) => onChange(links[kind]),
          )
        }
      />
      <Notice tone="error">{error}</Notice>
    </>
  );
}
