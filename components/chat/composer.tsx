import { SendHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { limits } from "@/lib/contracts/limits";
import { type Reaction, reactionLooks } from "./reactions";
import type { Outbox } from "./use-outbox";

const COUNT_FROM = limits.chatLength - 50;

type Props = { outbox: Outbox; autoFocus?: boolean; onReact?: () => void };

/** On a device that several players share. */
function SpeakerChoice({ outbox: { speakers, speaker, speakAs } }: Pick<Props, "outbox">): ReactElement | null {
  const t = useTranslations("chat");
  const plainName = usePlainName();
  if (speakers.length < 2) return null;
  return (
    <Select
      label={t("speaker")}
      className="w-full flex-row! items-center [&>div]:min-w-0 [&>div]:grow [&>label]:shrink-0"
      value={speaker?.playerId ?? ""}
      onChange={({ target }) => speakAs(target.value || null)}
    >
      {speakers.map(({ playerId, name }) => (
        <option key={playerId} value={playerId ?? ""} translate="no">
          {plainName(name)}
        </option>
      ))}
    </Select>
  );
}

export function Composer({ outbox, autoFocus, onReact }: Props): ReactElement {
  const t = useTranslations("chat");
  const { draft, pending, error } = outbox;
  const length = [...draft].length;
  return (
    <div className="flex flex-wrap gap-1.5">
      <Notice tone="error" className="w-full">
        {error}
      </Notice>
      <SpeakerChoice outbox={outbox} />
      <div className="flex grow gap-1">
        {(Object.keys(reactionLooks) as Reaction[]).map((reaction) => {
          const { Icon, tint } = reactionLooks[reaction];
          return (
            <button
              key={reaction}
              type="button"
              aria-label={t(`reactions.${reaction}`)}
              title={t(`reactions.${reaction}`)}
              className={`grid h-11 min-w-11 grow place-items-center rounded-control hover:brightness-95 ${tint}`}
              onClick={() => outbox.react(reaction, onReact)}
            >
              <Icon className="size-5.5" />
            </button>
          );
        })}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending) outbox.send();
        }}
        className="flex min-w-0 grow-100 basis-60 items-center gap-1"
      >
        <input
          aria-label={t("message")}
          placeholder={t("placeholder")}
          className="control min-h-11! py-1!"
          dir={draft ? "auto" : undefined}
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed
          autoFocus={autoFocus}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={({ target }) => outbox.setDraft(target.value)}
        />
        {length >= COUNT_FROM && (
          <span
            className={`shrink-0 font-bold text-sm tabular-nums ${length > limits.chatLength ? "text-danger" : ""}`}
          >
            {length}/{limits.chatLength}
          </span>
        )}
        <Button type="submit" variant="quiet" size="icon" aria-label={t("send")} pending={pending}>
          <SendHorizontal className="rtl:-scale-x-100" />
        </Button>
      </form>
    </div>
  );
}
