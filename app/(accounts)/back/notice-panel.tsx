import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { answerNextGameAction } from "@/app/(site)/join/[token]/actions";
import { tags } from "@/components/i18n/tags";
import { claimNumber } from "@/components/invitations/claim-number";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { callAction } from "@/lib/client/call-action";
import type { NewDeviceNotice, NextGameNotice, PersonalNotice, RejoinNotice } from "@/lib/contracts/devices";
import type { Result } from "@/lib/contracts/result";
import { answerNewDeviceAction, answerRejoinAction, readNoticesAction } from "./actions";

type AnswersProps = { no: string; yes: string; send: (yes: boolean) => Promise<Result>; onAnswered: () => void };

function Answers({ no, yes, send, onAnswered }: AnswersProps): ReactElement {
  const { run, pending, error } = useAction();
  // Also after a refusal, which mostly means that someone else has answered.
  const answer = (agrees: boolean): void => run(() => send(agrees).finally(onAnswered));
  return (
    <>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button size="small" pending={pending} onClick={() => answer(false)}>
          {no}
        </Button>
        <Button size="small" variant="accent" pending={pending} onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
      <FieldError>{error}</FieldError>
    </>
  );
}

function NewDevice({ id, label, onAnswered }: NewDeviceNotice & { onAnswered: () => void }): ReactElement {
  const t = useTranslations("notices.newDevice");
  return (
    <>
      <p role="alert" className="font-bold text-lg">
        {t.rich("says", { device: label, ...tags })}
      </p>
      <Answers
        no={t("no")}
        yes={t("yes")}
        send={(mine) => answerNewDeviceAction({ id, mine })}
        onAnswered={onAnswered}
      />
    </>
  );
}

function Rejoin({ id, name, room, guests, onAnswered }: RejoinNotice & { onAnswered: () => void }): ReactElement {
  const t = useTranslations("notices.rejoin");
  const [chosen, setChosen] = useState<string>();
  const guest = guests.find((one) => one.id === chosen) ?? guests[0];
  return (
    <>
      <p role="alert">
        <strong className="block text-lg">{t.rich("says", { name, ...tags })}</strong>
        {room.name ? t.rich("named", { room: room.name, ...tags }) : t("unnamed")}{" "}
        {t.rich("check", { number: claimNumber(id), ...tags })}
      </p>
      <Select
        label={t("who")}
        hint={guest?.waitDays ? t("waits", { days: guest.waitDays }) : undefined}
        translate="no"
        value={guest?.id}
        onChange={(event) => setChosen(event.target.value)}
      >
        {guests.map((one) => (
          <option key={one.id} value={one.id}>
            {one.name}
          </option>
        ))}
      </Select>
      <Answers
        no={t("no")}
        yes={t("yes")}
        send={(agrees) => answerRejoinAction({ id, guestId: (agrees && guest?.id) || null })}
        onAnswered={onAnswered}
      />
    </>
  );
}

function NextGame({ id, name, onAnswered }: NextGameNotice & { onAnswered: () => void }): ReactElement {
  const t = useTranslations("notices.nextGame");
  return (
    <>
      <p role="alert">
        <strong className="block text-lg">{t.rich("says", { name, ...tags })}</strong>
        {t("unless")}
      </p>
      <Answers
        no={t("no")}
        yes={t("yes")}
        send={(welcome) => answerNextGameAction({ id, welcome })}
        onAnswered={onAnswered}
      />
    </>
  );
}

/** `changes` counts the times that the server has said that the notices changed. */
type Props = { rendered: PersonalNotice[]; changes: number; className: string };

/** One notice at a time, to leave room for the page. One that is closed comes back with the next page load. */
export function NoticePanel({ rendered, changes, className }: Props): ReactElement | null {
  const [read, setRead] = useState<{ over: PersonalNotice[]; notices: PersonalNotice[] }>();
  const common = useTranslations("common");
  const [putOff, setPutOff] = useState<string[]>([]);
  async function readAgain(): Promise<void> {
    const result = await callAction(() => readNoticesAction({}));
    if (result.ok) setRead({ over: rendered, notices: result.value });
  }
  const onChange = useEffectEvent(readAgain);
  useEffect(() => {
    if (changes > 0) void onChange();
  }, [changes]);
  const notice = (read?.over === rendered ? read.notices : rendered).find(({ id }) => !putOff.includes(id));
  if (!notice) return null;
  return (
    <aside className={`mx-auto flex max-w-md items-start rounded-card bg-note-soft p-4 pe-1 print:hidden ${className}`}>
      <div className="grid min-w-0 grow gap-3">
        {notice.kind === "rejoin" && <Rejoin key={notice.id} {...notice} onAnswered={readAgain} />}
        {notice.kind === "new-device" && <NewDevice key={notice.id} {...notice} onAnswered={readAgain} />}
        {notice.kind === "next-game" && <NextGame key={notice.id} {...notice} onAnswered={readAgain} />}
      </div>
      <Button
        variant="quiet"
        size="icon"
        className="-mt-3 shrink-0"
        aria-label={common("close")}
        onClick={() => setPutOff([...putOff, notice.id])}
      >
        <X />
      </Button>
    </aside>
  );
}
