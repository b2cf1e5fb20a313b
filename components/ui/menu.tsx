"use client";

import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { type ButtonLook, buttonStyle } from "./button-style";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";

type Props = ButtonLook & {
  /** Read aloud but not shown when the size is `icon`. */
  label?: string;
  icon?: ReactNode;
  /** Opens upward, for a menu at the foot of the screen. */
  up?: boolean;
  onOpen?: () => void;
  children: ReactNode;
};

/** Choosing an item closes the menu and hides all inside it, so keep an item's dialog outside. */
export function Menu({ label, icon, up, onOpen, children, ...look }: Props): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const t = useTranslations("common");

  useEffect(() => {
    function dismiss(event: Event): void {
      const menu = details.current;
      if (!menu?.open || !(event.target instanceof Element)) return;
      const inside = menu.contains(event.target);
      const chosen = inside && event.type === "click" && event.target.closest("a, button");
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      if (inside && !chosen && !escaped) return;
      menu.open = false;
      if (inside) menu.querySelector("summary")?.focus();
    }
    const types = ["click", "keydown", "focusin"];
    // Captured, so that focus is back on the summary before an item opens a dialog that will return it there.
    for (const type of types) document.addEventListener(type, dismiss, true);
    return () => {
      for (const type of types) document.removeEventListener(type, dismiss, true);
    };
  }, []);

  return (
    <details
      ref={details}
      onToggle={({ currentTarget }) => currentTarget.open && onOpen?.()}
      className="relative shrink-0"
    >
      <summary className={buttonStyle({ variant: "quiet", ...look, className: `flex! ${look.className ?? ""}` })}>
        {icon ?? <Ellipsis />}
        <span className={look.size === "icon" ? "sr-only" : undefined}>{label ?? t("more")}</span>
      </summary>
      <div
        className={`absolute z-40 flex max-h-[75dvh] w-max min-w-48 max-w-72 flex-col overflow-y-auto rounded-control border-2 border-line bg-card p-1.5 shadow-lifted end-0 ${up ? "bottom-full mb-2" : "top-full mt-2"}`}
      >
        {children}
      </div>
    </details>
  );
}

/** For a plain `<a download>` in a menu. */
export const menuItemStyle =
  "flex min-h-11 w-full shrink-0 items-center gap-3 rounded-lg px-3 text-start font-bold hover:bg-ink/8 focus-visible:-outline-offset-2 disabled:opacity-55 [&_.lucide]:size-5";

export function MenuItem({ danger, ...button }: ComponentProps<"button"> & { danger?: boolean }): ReactElement {
  return <button type="button" className={`${menuItemStyle} ${danger ? "text-danger" : ""}`} {...button} />;
}

export function MenuLink({ children, ...link }: ComponentProps<typeof Link>): ReactElement {
  return (
    <Link className={menuItemStyle} {...link}>
      {children}
      <LinkProgress />
    </Link>
  );
}
