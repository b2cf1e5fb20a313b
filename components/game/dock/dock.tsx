import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Die } from "@/components/board/die";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button, ButtonLink } from "@/components/ui/button";
import { panelStyle } from "@/components/ui/panel";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { RollInput } from "@/lib/contracts/game-inputs";
import { offersChoices } from "@/lib/engine/traits";
import { onDemand } from "../on-demand";
import { mayBeSlow } from "../pace";
import { useActor, useScene } from "../scene";
import { type Change, useChange } from "../use-change";
import { Detail } from "./detail";
import { Headline } from "./headline";
import { type MainButton, paintOf } from "./main-button";
import { SideAction } from "./side-action";
import { useMainButtons } from "./use-main-buttons";
import { ROLL_FORM, type Roller } from "./use-roll";

const Countdown = onDemand(async () => (await import("./countdown")).Countdown);
const CountingWords = onDemand(async () => (await import("../children/counting")).CountingWords);
const ChoiceButtons = onDemand(async () => (await import("../choices/choices")).ChoiceButtons);
const NextGame = onDemand(async () => (await import("./next-game")).NextGame);

const sizes = ["size-15", "size-12", "size-9"];

function DiceTray({ tumbling }: { tumbling: boolean }): ReactElement {
  const { game, playback, situation, mySeats } = useScene();
  const { dice, faces } = game.rules;
  // A throw that waits for an answer has no move yet.
  const decision = situation.kind === "choose" ? situation.seat.waiting : null;
  const asked = decision?.kind === "answer" && { values: decision.dice, chosen: decision.chosen, tumbling: false };
  const shown = asked || playback.dice;
  // In rounds the viewer's roll can be queued behind others, and their dice keep tumbling until it comes up.
  const queued = situation.kind === "moving" && situation.seat && situation.seat.seat !== playback.mover;
  const waiting = queued && !offersChoices(game.rules) && mySeats.includes(situation.seat?.seat ?? -1);
  const rolling = tumbling || waiting || shown?.tumbling;
  return (
    <div className="flex shrink-0 items-center gap-1">
      {[0, 1, 2].slice(0, dice).map((index) => (
        <Die
          key={index}
          value={shown?.values[index] ?? null}
          faces={faces}
          tumbling={rolling}
          className={`${sizes[dice - 1]} lg:size-18 ${!rolling && (shown?.chosen ?? index) !== index ? "opacity-35" : ""}`}
        />
      ))}
    </div>
  );
}

/** Makes Roll work from the first paint. The page's `EarlyRoll` posts it, and `useRoll` takes the press over. */
function RollForm({ roll }: { roll: RollInput }): ReactElement {
  return (
    <form id={ROLL_FORM} action={useActor().actions.roll} data-press="none" hidden>
      {Object.entries(roll).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
    </form>
  );
}

/** Whose turn it is, the dice, and Roll. */
export function Dock({ roller, onResults }: { roller: Roller; onResults: () => void }): ReactElement {
  const t = useTranslations("game.dock");
  const { game, playback, situation, actor, mySeats } = useScene();
  const change = useChange();
  // A failure is worth showing only until the game moves on.
  const [triedAt, setTriedAt] = useState<number>();
  const run: Change["run"] = (send) => {
    setTriedAt(game.version);
    change.run(send);
  };
  const [opened] = useState(game);
  const [nextGame, setNextGame] = useState<MainButton | null>(null);
  const buttons = useMainButtons(roller, run, onResults, nextGame);
  const hydrated = useHydrated();
  const formRoll = actor && !hydrated ? buttons[0]?.roll : undefined;
  const turnIsDone =
    game.status === "playing" && mySeats.length > 0 && !mySeats.some((seat) => game.toMove.includes(seat));
  const first = useRef<HTMLButtonElement>(null);

  // The first button is the same element all game, so it keeps the focus. This brings it back from any that vanish.
  useEffect(() => {
    const adrift = document.activeElement === document.body && getSelection()?.isCollapsed;
    if (adrift && mySeats.length > 0) first.current?.focus({ preventScroll: true, focusVisible: false });
  });

  const due = situation.kind === "waiting" ? situation.seats : "seat" in situation ? [situation.seat] : [];
  const [deadline] = situation.kind === "moving" ? [] : due.flatMap((seat) => seat?.deadline ?? []).sort();
  const dice = !roller.chooser && game.status !== "lobby" && <DiceTray tumbling={roller.tumbling} />;
  const mover = buttons.length === 1 && situation.kind !== "away" && !nextGame && due.length === 1 ? due[0] : undefined;
  const controls = buttons.length > 0 || situation.kind === "cancelled";
  return (
    <section
      aria-label={t("label")}
      className={`${panelStyle} relative space-y-1 px-3 pt-1.5 pb-3 lg:space-y-2 lg:p-4 ${game.turnLimit ? "mt-2.5" : ""}`}
    >
      {formRoll && <RollForm roll={formRoll} />}
      {actor && hydrated && turnIsDone && mayBeSlow(game) && (
        <NextGame opened={opened} onOffer={setNextGame} onWithdrawn={roller.holdOff} />
      )}
      {deadline && (
        <div className="absolute -top-4 start-3 flex">
          <Countdown deadline={deadline} />
        </div>
      )}
      <div className="flex items-center gap-2">
        {!controls && dice}
        <div className="game-words">
          {playback.counting ? (
            <CountingWords counting={playback.counting} />
          ) : (
            <>
              <Headline />
              <Detail
                error={roller.error ?? (triedAt === game.version ? change.error : null)}
                tumbling={roller.tumbling}
              />
            </>
          )}
          <div className="game-side-action">
            <SideAction roller={roller} />
          </div>
        </div>
      </div>
      {controls && (
        <div className="game-controls">
          {situation.kind === "cancelled" ? (
            <ButtonLink href="/new" variant="accent" size="large">
              {t("newGame")}
            </ButtonLink>
          ) : (
            dice
          )}
          {buttons.map((button, index) => (
            <Button
              // biome-ignore lint/suspicious/noArrayIndexKey: the first must stay the same element, whatever it says
              key={index}
              ref={index === 0 ? first : undefined}
              variant={button.plain ? "plain" : "accent"}
              size="large"
              className="min-w-0 flex-1 px-1.5! py-0! text-2xl! lg:text-3xl!"
              style={paintOf(button)}
              aria-disabled={!button.press}
              {...(formRoll && { type: "submit", form: ROLL_FORM })}
              onClick={(event) => {
                event.preventDefault();
                (button.press ?? button.pressTooSoon)?.();
              }}
            >
              {mover && <TokenIcon key={mover.id} token={mover.token} name={mover.name} className="game-mover" />}
              {button.label}
            </Button>
          ))}
        </div>
      )}
      {offersChoices(game.rules) && <ChoiceButtons roller={roller} seat={roller.chooser} />}
    </section>
  );
}
