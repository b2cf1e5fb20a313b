import { CalendarDays, Timer, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { durationWords } from "@/components/rules/duration-words";
import { ChoiceCard, ChoiceCards } from "@/components/ui/choice-cards";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/select";
import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";
import type { Pace, Timing } from "@/lib/engine/pace";
import { ruleValues } from "@/lib/engine/rules";
import { SectionIcon } from "./section-icon";

const turnLimits = [5, 15, 30, MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

const choices = [
  { pace: "together", label: "Together now", hint: "Everyone is here and ready to roll.", icon: Zap },
  { pace: "days", label: "Over a few days", hint: "Roll whenever you have a minute.", icon: CalendarDays },
] as const;

export function PaceQuestion({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactElement {
  return (
    <ChoiceCards
      legend={<span className="font-display font-semibold text-xl sm:text-2xl">When will you play?</span>}
      className="sm:grid-cols-2"
    >
      {choices.map((choice) => (
        <ChoiceCard
          key={choice.pace}
          name="pace"
          label={choice.label}
          hint={choice.hint}
          picture={<choice.icon className="size-7" />}
          checked={pace === choice.pace}
          onChange={() => onChange(choice.pace)}
        />
      ))}
    </ChoiceCards>
  );
}

function orderWords(turnsPerRound: number): string {
  return `Rounds of ${turnsPerRound} ${turnsPerRound === 1 ? "turn" : "turns"}`;
}

type Props = {
  timing: Timing;
  /** Whether the host has set the details, which then stop following the number of players. */
  fixed: boolean;
  bumping: boolean;
  onChange: (timing: Timing) => void;
};

export function PaceDetails({ timing, fixed, bumping, onChange }: Props): ReactElement {
  const inRounds = timing.order === "rounds";
  const limit = timing.turnLimit === null ? "no time limit" : `${durationWords(timing.turnLimit)} each`;

  function setOrder(typed: string): void {
    const turnsPerRound = ruleValues.turnsPerRound.find((count) => String(count) === typed);
    onChange({ ...timing, order: turnsPerRound ? "rounds" : "turns", turnsPerRound: turnsPerRound ?? 1 });
  }

  return (
    <Disclosure
      title="Turns and time"
      summary={`${inRounds ? orderWords(timing.turnsPerRound) : "One after another"}, ${limit}`}
      icon={<SectionIcon icon={Timer} className="bg-square-4" />}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Select
          label="Taking turns"
          hint={
            bumping
              ? "Rounds are off, because sending others back depends on who rolls first."
              : "In rounds, everyone rolls without waiting for the others."
          }
          value={inRounds ? timing.turnsPerRound : "turns"}
          onChange={(event) => setOrder(event.target.value)}
        >
          <option value="turns">One after another</option>
          {ruleValues.turnsPerRound.map((count) => (
            <option key={count} value={count} disabled={bumping}>
              {orderWords(count)}
            </option>
          ))}
        </Select>
        <Select
          label="Time limit"
          hint="When time is up, the game rolls for you. Nobody loses by sleeping."
          value={timing.turnLimit ?? ""}
          onChange={(event) => onChange({ ...timing, turnLimit: Number(event.target.value) || null })}
        >
          <option value="">No limit</option>
          {turnLimits.map((seconds) => (
            <option key={seconds} value={seconds}>
              {durationWords(seconds)}
            </option>
          ))}
        </Select>
      </div>
      <p className="text-muted">
        {fixed
          ? "These stay as you set them, however many people join."
          : "Unless you change them, these adjust to how many people join."}
      </p>
    </Disclosure>
  );
}
