import { MonitorSmartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";

/** On an iPhone, a site on the Home Screen has cookies of its own, so it starts signed out. Shown nowhere else. */
export function HomeScreenOffer(): ReactElement {
  const t = useTranslations("notices.offer");
  return (
    <Link
      href="/device"
      className="link mb-4 hidden min-h-11 items-center gap-2 rounded-control bg-note-soft px-3 py-1 text-sm [@media(display-mode:standalone)]:flex"
    >
      <MonitorSmartphone className="size-5" /> {t("homeScreen")}
    </Link>
  );
}
