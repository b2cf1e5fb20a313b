import { Download } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { BoardGround, BoardJumps } from "@/components/board/art/board-art";
import { layoutOf, viewBoxOf } from "@/components/board/geometry";
import { TokenBody } from "@/components/board/tokens/token-art";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { buttonStyle } from "@/components/ui/button-style";
import { Notice } from "@/components/ui/notice";
import type { GameFile } from "@/lib/contracts/game-file";
import { outcomeOf, winnersIn } from "@/lib/games/outcome";
import { tokenPaints } from "@/tailwind.config";
import { drawGif, GIF_WIDTH, TOKEN_BOX } from "./draw-gif";

type Progress = { share: number } | { url: string } | { failed: true };

/** Makes the game's animation as soon as it is shown, and then offers it. */
export function Animation({ game }: { game: GameFile }): ReactElement {
  const t = useTranslations("review.animation");
  const title = useTranslations("common")("appName");
  const cheer = useTranslations("game.outcome");
  const format = useFormatter();
  const plainName = usePlainName();
  const [progress, setProgress] = useState<Progress>({ share: 0 });
  const drawings = useRef<HTMLDivElement>(null);
  const { frame } = layoutOf(game.board.size);
  const size = { width: GIF_WIDTH, height: Math.round((GIF_WIDTH * frame.height) / frame.width) };

  const draw = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const [board, ...tokens] = drawings.current?.querySelectorAll("svg") ?? [];
    if (!board) return;
    const outcome = outcomeOf(game, game.seats);
    const names = winnersIn(outcome).map((seat) => plainName(game.seats[seat]?.name ?? ""));
    const result =
      outcome?.kind === "everyone-home" || outcome?.kind === "well-played"
        ? cheer(outcome.kind)
        : t("winners", { count: names.length, names: format.list(names) });
    const font = getComputedStyle(board).fontFamily;
    const gif = await drawGif(game, { board, tokens, font, title, result }, signal, (share) => setProgress({ share }));
    const url = URL.createObjectURL(gif);
    signal.addEventListener("abort", () => URL.revokeObjectURL(url));
    setProgress({ url });
  });
  useEffect(() => {
    const closed = new AbortController();
    draw(closed.signal).catch(() => closed.signal.aborted || setProgress({ failed: true }));
    return () => closed.abort();
  }, []);

  if ("failed" in progress) return <Notice tone="error">{t("failed")}</Notice>;
  if ("url" in progress) {
    return (
      <div className="grid justify-items-center gap-3">
        {/* biome-ignore lint/performance/noImgElement: it was made in this browser, so there is nothing to optimise */}
        <img
          src={progress.url}
          alt={t("alt")}
          {...size}
          className="max-h-[50dvh] w-auto rounded-control object-contain"
        />
        <a
          href={progress.url}
          download={`snakes-and-ladders-${game.id.slice(0, 8)}.gif`}
          className={buttonStyle({ variant: "accent" })}
        >
          <Download /> {t("save")}
        </a>
      </div>
    );
  }
  return (
    <div className="grid gap-2 py-6 text-center font-bold">
      <label className="grid gap-2">
        {t("making", { share: progress.share })}
        <progress value={progress.share} className="w-full accent-accent" />
      </label>
      <div ref={drawings} hidden className="font-display">
        <svg viewBox={viewBoxOf(frame)} {...size} strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
          <BoardGround size={game.board.size} />
          <BoardJumps board={game.board} />
        </svg>
        {game.seats.map(({ seat, token }) => (
          <svg
            key={seat}
            viewBox={viewBoxOf({ x: -TOKEN_BOX / 2, y: -TOKEN_BOX / 2, width: TOKEN_BOX, height: TOKEN_BOX })}
            width={TOKEN_BOX}
            height={TOKEN_BOX}
            aria-hidden="true"
          >
            <TokenBody shape={token.shape} paint={tokenPaints[token.colour]} />
          </svg>
        ))}
      </div>
    </div>
  );
}
