import type { MetadataRoute } from "next";
import { themes } from "@/tailwind.config";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Snakes and Ladders",
    short_name: "Snakes",
    description: "Play Snakes and Ladders with friends, together now or a turn at a time.",
    start_url: "/",
    display: "standalone",
    background_color: themes.light.paper,
    theme_color: themes.light.card,
    categories: ["games"],
    icons: [
      { src: "/icons/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [{ name: "New game", url: "/new" }],
  };
}
