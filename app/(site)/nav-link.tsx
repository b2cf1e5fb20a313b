"use client";

import { usePathname } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  const here = usePathname() === href;
  return (
    <ButtonLink
      href={href}
      variant="quiet"
      size="small"
      aria-current={here ? "page" : undefined}
      className="aria-[current]:bg-sunk max-sm:px-2"
    >
      {children}
    </ButtonLink>
  );
}
