/** The dialogs that the game's menu opens. */
export const sheetTitles = {
  rules: "Rules",
  players: "Players",
  moves: "All moves",
  text: "The board in words",
  odds: "Chance to win",
  links: "Invite and watch links",
  host: "Host controls",
  away: "Step away",
  resign: "Resign",
};

export type Sheet = keyof typeof sheetTitles;
