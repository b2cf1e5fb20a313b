"use client";

import dynamic from "next/dynamic";

// Home is two pages at one address. Loaded this way, each visitor downloads only the one they see.

export const SelfPlayingBoard = dynamic(() =>
  import("@/components/board/self-playing-board").then((module) => module.SelfPlayingBoard),
);

export const GameShelves = dynamic(() => import("./game-shelves").then((module) => module.GameShelves));
