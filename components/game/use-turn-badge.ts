import { useEffect } from "react";

const YOUR_TURN_ICON = "/icons/your-turn.svg";

/** Shows in the tab's title and icon that it is the viewer's turn. */
export function useTurnBadge(yourTurn: boolean): void {
  useEffect(() => {
    if (!yourTurn) return;
    const { title } = document;
    const badged = "Your turn · Snakes and Ladders";
    const icons = [...document.querySelectorAll<HTMLLinkElement>('link[rel="icon"]')];
    const usual = icons.map(({ href }) => href);
    document.title = badged;
    for (const icon of icons) icon.href = YOUR_TURN_ICON;
    return () => {
      // After a navigation the title is already the next page's.
      if (document.title === badged) document.title = title;
      icons.forEach((icon, index) => {
        icon.href = usual[index] ?? icon.href;
      });
    };
  }, [yourTurn]);
}
