import { Grid3x3, KeyRound, MenuIcon, Settings, Smile, Users } from "lucide-react";
import type { ReactElement } from "react";
import { Handle } from "@/components/account/handle";
import { Menu, MenuLink } from "@/components/ui/menu";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { GamesLink, NavLink, SignInLink, SignOutItem } from "./nav-links";

const places = [
  { href: "/boards", label: "Boards", Icon: Grid3x3 },
  { href: "/friends", label: "Friends", Icon: Users },
  { href: "/profile", label: "Profile", Icon: Smile },
];

export function VisitorNav(): ReactElement {
  return (
    <nav aria-label="Site" className="flex items-center gap-1 sm:gap-3">
      <NavLink href="/boards">Boards</NavLink>
      <SignInLink />
    </nav>
  );
}

export function PlayerNav({ viewer, waiting }: { viewer: Viewer; waiting: number }): ReactElement {
  return (
    <nav aria-label="Site" className="flex items-center gap-1">
      <GamesLink key={viewer.id} viewerId={viewer.id} waiting={waiting} />
      <div className="flex gap-1 max-md:hidden">
        {places.map(({ href, label, Icon }) => (
          <NavLink key={href} href={href}>
            <Icon className="max-lg:hidden" /> {label}
          </NavLink>
        ))}
      </div>
      <Menu label="Menu" size="icon" icon={<MenuIcon />}>
        <p className="mb-1 border-line border-b-2 px-3 pt-1 pb-2">
          <bdi className="block truncate font-display font-semibold text-lg">{viewer.name}</bdi>
          <span className="block truncate text-muted text-sm">
            <Handle username={viewer.username} />
          </span>
        </p>
        <div className="md:hidden">
          {places.map(({ href, label, Icon }) => (
            <MenuLink key={href} href={href}>
              <Icon /> {label}
            </MenuLink>
          ))}
        </div>
        <MenuLink href="/settings">
          <Settings /> Settings
        </MenuLink>
        {/* Signing out would lose a guest their games, so that is in Settings, with a warning. */}
        {viewer.username ? (
          <SignOutItem />
        ) : (
          <MenuLink href="/sign-up">
            <KeyRound /> Keep your games
          </MenuLink>
        )}
      </Menu>
    </nav>
  );
}
