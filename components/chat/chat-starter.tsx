import { MessageCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

/** Under the feed until somebody has something to say. Only then is the chat's code fetched. */
export function ChatStarter({ onStart }: { onStart: () => void }): ReactElement {
  const t = useTranslations("chat");
  return (
    <div className="border-line border-t-2 p-2">
      <button
        type="button"
        className="flex min-h-11 w-full items-center gap-2 rounded-control bg-sunk px-3 font-bold text-muted hover:text-ink"
        onClick={onStart}
      >
        <MessageCircle className="size-5" /> {t("placeholder")}
      </button>
    </div>
  );
}
