import { readdirSync, readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { openApiDocument } from "./openapi";

const document = JSON.parse(JSON.stringify(openApiDocument()));

function routesOnDisk() {
  const files = readdirSync("app/api", { recursive: true, encoding: "utf8" }).filter((file) =>
    /route\.tsx?$/.test(file),
  );
  return files.flatMap((file) => {
    const path = `/api/${file.replaceAll("\\", "/")}`.replace(/\/route\.tsx?$/, "").replace(/\[(\w+)\]/g, "{$1}");
    const exported = readFileSync(`app/api/${file}`, "utf8").matchAll(
      /export (?:const|(?:async )?function) ([A-Z]+)\b/g,
    );
    return [...exported].map(([, method]) => `${method} ${path}`);
  });
}

test("it has every route, and no other", () => {
  const documented = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  // The server entry answers the stream, so that one has no file.
  expect(documented.sort()).toEqual([...routesOnDisk(), "GET /api/v1/stream"].sort());
});

test("it is valid OpenAPI, and every reference leads somewhere", async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
});

test("a roll is described by its contract", () => {
  const roll = document.paths["/api/v1/games/{id}/rolls"].post;
  expect(roll.security).toEqual([{ token: [] }]);
  expect(roll.requestBody.content["application/json"].schema.required).toEqual(["seat", "n"]);
  expect(roll.responses[200].content["application/json"].schema.properties.game).toEqual({
    $ref: "#/components/schemas/Game",
  });
  expect(document.components.schemas.Game.required).toContain("toMove");
});

test("reading a game declares its ETag and 304, and that a watcher needs no token", () => {
  const { security, parameters, responses } = document.paths["/api/v1/games/{id}"].get;
  expect(security).toEqual([{ token: [] }, {}]);
  expect(parameters.map(({ name }) => name)).toEqual(["id", "watch", "If-None-Match"]);
  for (const status of [200, 304]) expect(Object.keys(responses[status].headers)).toEqual(["ETag"]);
});
