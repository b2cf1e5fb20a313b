import { Flag } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { isolate } from "@/lib/i18n/text";
import { useActor, useScene } from "./scene";

type Props = { what: { messageId: number } | { seatId: string }; name: string; className?: string };

/** Tells the site's owner about a message or a name. */
export function ReportButton({ what, name, className = "" }: Props): ReactElement {
  const t = useTranslations("chat.report");
  const { game } = useScene();
  const { actions } = useActor();
  const [asking, setAsking] = useState(false);
  const [sent, setSent] = useState(false);
  const kind = "seatId" in what ? "name" : "message";

  async function send(): ReturnType<typeof actions.report> {
    const result = await actions.report({ gameId: game.id, ...what });
    setSent(result.ok);
    return result;
  }

  const label = sent ? t("sent") : t("label", { kind, name: isolate(name) });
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
