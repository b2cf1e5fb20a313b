import { useEffect, useEffectEvent, useState } from "react";
import { useAction } from "@/components/ui/use-action";
import { useKeptText } from "@/components/ui/use-kept-text";
import { type Attempt, newAttempt } from "@/lib/contracts/attempt";
import type { Chat, Message, Speaker } from "@/lib/contracts/game";
import type { Said } from "@/lib/contracts/game-inputs";
import type { Result } from "@/lib/contracts/result";
import type { Reaction } from "./reactions";

/** Something sent and not yet known to have arrived. `after` is the last message from before. */
type Sending = { said: Said; attempt: Attempt; after: number };

type Room = {
  id: string;
  userId: string;
  chat: Chat | undefined;
  deliver: (said: Said, attempt: Attempt) => Promise<Result<unknown>>;
};

export type Outbox = {
  /** Those who share this device, and which of them is writing. */
  speakers: Speaker[];
  speaker: Speaker | undefined;
  speakAs: (playerId: string | null) => void;
  draft: string;
  setDraft: (text: string) => void;
  send: () => void;
  react: (reaction: Reaction, onDone?: () => void) => void;
  pending: boolean;
  error: string | undefined;
};

/** A message has arrived when the server answers, or when it shows up in the chat although the answer was lost. */
export function useOutbox({ id, userId, chat, deliver }: Room, lastId = 0): Outbox {
  const { messages = [], speakers = [] } = chat ?? {};
  const [chosen, speakAs] = useState<string | null>(null);
  const speaker = speakers.find(({ playerId }) => playerId === chosen) ?? speakers[0];
  const playerId = speaker?.playerId;
  const { run, pending, error } = useAction();
  const [draft, setDraft] = useKeptText(`chat:${id}`);
  const [sending, setSending] = useState<Sending | null>(null);
  const [answered, setAnswered] = useState<Attempt>();

  const isSent = (message: Message): boolean =>
    sending !== null &&
    message.id > sending.after &&
    message.userId === userId &&
    message.reaction === ("reaction" in sending.said ? sending.said.reaction : null);
  const arrived = sending !== null && (answered === sending.attempt || messages.some(isSent));
  const settle = useEffectEvent((): void => {
    // Whatever has been typed since is the start of the next message.
    const sent = sending && "text" in sending.said && sending.said.text;
    if (sent && draft.startsWith(sent)) setDraft(draft.slice(sent.length) || null);
    setSending(null);
  });
  useEffect(() => {
    if (arrived) settle();
  }, [arrived]);

  function post(said: Said, onDone?: () => void): void {
    const repeat = sending !== null && JSON.stringify(sending.said) === JSON.stringify(said);
    const after = Math.max(lastId, messages.at(-1)?.id ?? 0);
    const next = repeat ? sending : { said, attempt: newAttempt(), after };
    setSending(next);
    run(
      () => deliver(said, next.attempt),
      () => {
        setAnswered(next.attempt);
        onDone?.();
      },
    );
  }

  return {
    speakers,
    speaker,
    speakAs,
    draft,
    setDraft,
    send: () => draft.trim() !== "" && post({ text: draft, playerId }),
    react: (reaction, onDone) => post({ reaction, playerId }, onDone),
    pending: pending && sending !== null,
    error: sending && !arrived ? error : undefined,
  };
}
