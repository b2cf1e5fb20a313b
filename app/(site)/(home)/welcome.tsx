import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CodeBox } from "@/components/classes/code-box";
import { ButtonLink } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { SelfPlayingBoard } from "./halves";
import { PassAndPlayLink } from "./pass-and-play-link";
import { PlayComputer } from "./play-computer";
import { PlayWithFriends } from "./play-with-friends";

/** `refusal` says why a visitor can't just sign up. */
export function Welcome({ refusal }: { refusal: string | null }): ReactElement {
  const t = useTranslations("home.welcome");
  const groups = useTranslations("groups");
  return (
    <div className="grid items-center md:min-h-[calc(100dvh-10rem)] gap-x-10 gap-y-4 md:grid-cols-[1fr_1.25fr] md:gap-y-8 short:gap-y-4">
      <h1 className="text-center short:text-3xl! text-[1.7rem] leading-[1.1] md:self-end md:text-start md:text-4xl lg:text-5xl">
        {t.rich("title", { em: (words) => <span className="text-accent-ink">{words}</span> })}
      </h1>
      <SelfPlayingBoard className="mx-auto w-full max-w-[max(16rem,100dvh-30rem)] [@media(max-height:740px)]:max-md:order-last md:row-span-2 md:max-w-[max(15rem,100dvh-12rem)]" />
      <div className="mx-auto grid w-full max-w-sm gap-3.5 md:mx-0 md:self-start">
        {refusal ? (
          <>
            <Notice>{refusal}</Notice>
            <ButtonLink href="/sign-in" variant="accent" size="large">
              {t("signIn")}
            </ButtonLink>
          </>
        ) : (
          <>
            <PlayWithFriends />
            <PlayComputer />
          </>
        )}
        <Disclosure title={t("more")} summary={t("moreSummary")} open={refusal !== null}>
          <div className="grid gap-3.5">
            <PassAndPlayLink />
            <CodeBox />
            <Link href="/classes" className="link justify-self-center py-2.5 md:justify-self-start">
              {groups("forTeachers")}
            </Link>
          </div>
        </Disclosure>
      </div>
    </div>
  );
}
