import { useEffect, useEffectEvent, useState } from "react";
import { useAction } from "@/components/ui/use-action";
import { useKeptText } from "@/components/ui/use-kept-text";
import { type Attempt, newAttempt } from "@/lib/contracts/attempt";
import type { Message } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import type { Reaction } from "./reactions";

export type Said = { text: string; reaction: null } | { text: null; reaction: Reaction };

/** Something sent and not yet known to have arrived. `after` is the last message from before. */
type Sending = Said & { attempt: Attempt; after: number };

type Room = {
  id: string;
  userId: string;
  messages: readonly Message[] | undefined;
  deliver: (said: Said, attempt: Attempt) => Promise<Result<unknown>>;
};

export type Outbox = {
  draft: string;
  setDraft: (text: string) => void;
  send: () => void;
  react: (reaction: Reaction, onDone?: () => void) => void;
  pending: boolean;
  error: string | undefined;
};

/** A message has arrived when the server answers, or when it shows up in the chat although the answer was lost. */
export function useOutbox({ id, userId, messages = [], deliver }: Room, lastId = 0): Outbox {
  const { run, pending, error } = useAction();
  const [draft, setDraft] = useKeptText(`chat:${id}`);
  const [sending, setSending] = useState<Sending | null>(null);
  const [answered, setAnswered] = useState<Attempt>();

  const isSent = (message: Message): boolean =>
    sending !== null &&
    message.id > sending.after &&
    message.userId === userId &&
    message.reaction === sending.reaction;
  const arrived = sending !== null && (answered === sending.attempt || messages.some(isSent));
  const settle = useEffectEvent((): void => {
    // Whatever has been typed since is the start of the next message.
    if (sending?.text && draft.startsWith(sending.text)) setDraft(draft.slice(sending.text.length) || null);
    setSending(null);
  });
  useEffect(() => {
    if (arrived) settle();
  }, [arrived]);

  function post(said: Said, onDone?: () => void): void {
    const repeat = sending?.text === said.text && sending.reaction === said.reaction;
    const after = Math.max(lastId, messages.at(-1)?.id ?? 0);
    const next = repeat ? sending : { ...said, attempt: newAttempt(), after };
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
    draft,
    setDraft,
    send: () => draft.trim() !== "" && post({ text: draft, reaction: null }),
    react: (reaction, onDone) => post({ text: null, reaction }, onDone),
    pending: pending && sending !== null,
    error: sending && !arrived ? error : undefined,
  };
}
