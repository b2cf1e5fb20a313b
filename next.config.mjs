/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  // `npm run typecheck` checks the types; doing it again would slow every first start.
  typescript: { ignoreBuildErrors: true },
  // Otherwise a lockfile in any folder above would be taken for the project's root.
  turbopack: {
    root: import.meta.dirname,
    // What next-intl's plugin would set, without loading its build tools each time the server starts.
    resolveAlias: {
      "next-intl/config": "./lib/web/intl-config.ts",
      "use-intl/format-message": "./node_modules/use-intl/dist/esm/production/format-message/format-only.js",
    },
  },
  // A browser asks for the tab's icon again whenever the address changes, also when the connection has gone.
  headers: async () =>
    ["/favicon.ico", "/icon.svg", "/icons/:name"].map((source) => ({
      source,
      headers: [{ key: "cache-control", value: "public, max-age=604800" }],
    })),
  // Every visitor gets a page's metadata in its <head>, so that a link previews in chat apps that Next doesn't know.
  htmlLimitedBots: /.*/,
  // The list of circles is part of the People page.
  redirects: async () => [{ source: "/circles", destination: "/friends", permanent: false }],
  allowedDevOrigins: ["127.0.0.1"],
  // Nothing uses the image resizer, which would otherwise work for any visitor.
  images: { unoptimized: true },
  experimental: {
    serverActions: { bodySizeLimit: "256kb" },
    // Loading every page at start costs seconds, and memory for pages that nobody may open.
    preloadEntriesOnStart: false,
    // A built site reads no source map, and is seldom built twice. Leaving these out shortens the first start.
    turbopackSourceMaps: process.env.NODE_ENV !== "production",
    turbopackFileSystemCacheForBuild: false,
    // Fewer files, each minified as a whole, compress better.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { minChunkSize: 400_000, maxChunkSize: 1_200_000, maxMergeChunkSize: 1_200_000 },
  },
};
