import type { ReactElement, ReactNode } from "react";
import { Link } from "@/components/ui/link";

/** For the `<link>` in a message, tall enough for a thumb. */
export function linkTo(href: string): { link: (words: ReactNode) => ReactElement } {
  return {
    link: (words) => (
      <Link href={href} className="link py-3">
        {words}
      </Link>
    ),
  };
}
