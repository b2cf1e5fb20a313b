import { SendHorizontal } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { limits } from "@/lib/contracts/limits";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";
import { type Reaction, reactionLooks } from "./reactions";

const COUNT_FROM = limits.chatLength - 50;

export function Composer({ onReact }: { onReact?: () => void }): ReactElement {
  const { game } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useChange();
  const [text, setText] = useState("");
  const gameId = game.id;
  const length = [...text].length;

  function send(event: FormEvent): void {
    event.preventDefault();
    if (pending || text.trim() === "") return;
    // Whatever has been typed since is the start of the next message.
    const clear = (): void => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    run(() => actions.say({ gameId, text }), clear);
  }

  return (
    <div className="space-y-2">
      <Notice tone="error">{error}</Notice>
      <div className="flex gap-1.5">
        {Object.entries(reactionLooks).map(([reaction, { Icon, words, tint }]) => (
          <button
            key={reaction}
            type="button"
            aria-label={words}
            title={words}
            className={`pressable grid h-11 min-w-11 grow place-items-center rounded-control [--depth:2px] ${tint}`}
            onClick={() => run(() => actions.react({ gameId, reaction: reaction as Reaction }), onReact)}
          >
            <Icon className="size-6" />
          </button>
        ))}
      </div>
      <form onSubmit={send} className="flex items-center gap-2">
        <input
          aria-label="Message"
          placeholder="Say something"
          className="control"
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {length >= COUNT_FROM && (
          <span
            className={`shrink-0 font-bold text-sm tabular-nums ${length > limits.chatLength ? "text-danger" : ""}`}
          >
            {length}/{limits.chatLength}
          </span>
        )}
        <Button type="submit" size="icon" aria-label="Send" pending={pending}>
          <SendHorizontal />
        </Button>
      </form>
    </div>
  );
}
