import { Flag } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { ReportKind } from "@/lib/contracts/owner";
import type { Result } from "@/lib/contracts/result";
import { useActor, useScene } from "./scene";

type Shown = { name: string; className?: string };
type FlagProps = Shown & { kind: ReportKind; report: () => Promise<Result> };
type Props = Shown & { what: { messageId: number } | { seatId: string } };

/** Tells the site's owner about a message or a name. */
export function ReportFlag({ kind, report, name, className = "" }: FlagProps): ReactElement {
  const t = useTranslations("chat.report");
  const plainName = usePlainName();
  const [asking, setAsking] = useState(false);
  const [sent, setSent] = useState(false);

  async function send(): Promise<Result> {
    const result = await report();
    setSent(result.ok);
    return result;
  }

  const label = sent ? t("sent") : t("label", { kind, name: plainName(name) });
  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        aria-label={label}
        title={label}
        className={className}
        onClick={() => setAsking(!sent)}
      >
        <Flag className={`size-4! ${sent ? "fill-current text-danger" : "text-muted"}`} />
      </Button>
      {asking && (
        <ConfirmDialog
          open
          onClose={() => setAsking(false)}
          title={t("title", { kind })}
          confirm={t("verb")}
          action={send}
        >
          {t("text")}
        </ConfirmDialog>
      )}
    </>
  );
}

/** The same, for something in the game on screen. */
export function ReportButton({ what, ...shown }: Props): ReactElement {
  const gameId = useScene().game.id;
  const { actions } = useActor();
  const kind = "seatId" in what ? "name" : "message";
  return <ReportFlag {...shown} kind={kind} report={() => actions.report({ gameId, ...what })} />;
}
