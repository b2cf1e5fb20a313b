import type { ReactElement, ReactNode } from "react";

type Props = {
  icon: ReactNode;
  title: ReactNode;
  /** `h1` when it is all there is on the page. */
  heading?: "h1" | "h2" | "h3";
  action?: ReactNode;
  children?: ReactNode;
};

export function EmptyState({ icon, title, heading: Heading = "h2", action, children }: Props): ReactElement {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 px-2 py-8 text-center *:max-w-full">
      <div aria-hidden dir="ltr" className="mb-3 flex items-center [&_.lucide]:size-9">
        <span className="size-11 translate-x-2 -rotate-12 rounded-xl bg-square-2" />
        <span className="z-10 grid size-18 rotate-3 place-items-center rounded-2xl border-2 border-line bg-square-1 shadow-card">
          {icon}
        </span>
        <span className="size-11 -translate-x-2 rotate-12 rounded-xl bg-square-4" />
      </div>
      <Heading className={Heading === "h1" ? "text-3xl" : "text-2xl"}>{title}</Heading>
      {children && <div className="text-balance text-lg text-muted">{children}</div>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}
