import {
  Clapperboard,
  Grid3x3,
  Keyboard,
  KeyRound,
  MenuIcon,
  School,
  Settings,
  ShieldCheck,
  Smile,
  Users,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Handle } from "@/components/accounts/handle";
import { Name } from "@/components/i18n/tags";
import { Menu, MenuLink } from "@/components/ui/menu";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { GamesLink, SignInLink, SignOutItem } from "./account-links";
import { NavLink } from "./nav-link";

const places = [
  { href: "/replays", name: "replays", Icon: Clapperboard },
  { href: "/boards", name: "boards", Icon: Grid3x3 },
  { href: "/friends", name: "people", Icon: Users },
  { href: "/profile", name: "profile", Icon: Smile },
] as const;

export function VisitorNav(): ReactElement {
  const t = useTranslations("site.nav");
  return (
    <nav aria-label={t("label")} className="flex items-center gap-1 sm:gap-3">
      <NavLink href="/boards">{t("boards")}</NavLink>
      <SignInLink />
    </nav>
  );
}

export function PlayerNav({
  reports,
  viewer,
  waiting,
}: {
  viewer: Viewer;
  reports: number | null;
  waiting: number;
}): ReactElement {
  const t = useTranslations("site.nav");
  const groups = useTranslations("groups");
  return (
    <nav aria-label={t("label")} className="flex items-center gap-1">
      <GamesLink key={viewer.id} viewerId={viewer.id} waiting={waiting} />
      <div className="flex gap-1 max-md:hidden">
        {places.map(({ href, name, Icon }) => (
          <NavLink key={href} href={href}>
            <Icon className="max-lg:hidden" /> {t(name)}
          </NavLink>
        ))}
      </div>
      <Menu label={t("menu")} size="icon" icon={<MenuIcon />}>
        <p className="mb-1 border-line border-b-2 px-3 pt-1 pb-2">
          <span className="block truncate font-display font-semibold text-lg">
            <Name>{viewer.name}</Name>
          </span>
          <span className="block truncate text-muted text-sm">
            <Handle username={viewer.username} />
          </span>
        </p>
        <div className="md:hidden">
          {places.map(({ href, name, Icon }) => (
            <MenuLink key={href} href={href}>
              <Icon /> {t(name)}
            </MenuLink>
          ))}
        </div>
        <MenuLink href="/code">
          <Keyboard /> {groups("code.title")}
        </MenuLink>
        <MenuLink href="/classes">
          <School /> {groups("classes")}
        </MenuLink>
        <MenuLink href="/settings">
          <Settings /> {t("settings")}
        </MenuLink>
        {reports !== null && (
          <MenuLink href="/owner">
            <ShieldCheck /> {t("owner", { reports })}
          </MenuLink>
        )}
        {/* Signing out would lose a guest their games, so that is in Settings, with a warning. */}
        {viewer.username ? (
          <SignOutItem />
        ) : (
          <MenuLink href="/sign-up">
            <KeyRound /> {t("keepGames")}
          </MenuLink>
        )}
      </Menu>
    </nav>
  );
}
