import { readFileSync } from "node:fs";

type ActionManifest = { node: Record<string, { exportedName: string }> };

let ids: Map<string, string> | undefined;

/** What a browser sends in the `next-action` header to call a server action of the production build. */
export function actionId(name: string): string {
  if (!ids) {
    const { node }: ActionManifest = JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8"));
    ids = new Map(Object.entries(node).map(([id, { exportedName }]) => [exportedName, id]));
  }
  const id = ids.get(name);
  if (!id) throw new Error(`The build has no server action called ${name}`);
  return id;
}
