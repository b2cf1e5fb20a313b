import { z } from "zod";
import { errorStatus } from "../errors";
import type { Endpoint } from "./endpoint";
import { platformApi } from "./platform";
import { apiAreas } from "./registry";

type Json = Record<string, unknown>;
type Direction = "input" | "output";

/** Turns a contract into JSON Schema. */
type Describe = (schema: z.ZodType, io: Direction) => Json;

const failureSchema = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(errorStatus)),
      message: z.string().describe("A sentence that a person can act on"),
      field: z.string().optional().describe("The input that it is about"),
    }),
  })
  .meta({ id: "Failure" });

/** Named schemas are collected in `components`. One that is sent has its own name, since it may leave out defaults. */
function describerInto(components: Json): Describe {
  return (schema, io) => {
    const suffix = io === "input" ? "Input" : "";
    const text = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: "any", override: allowNewFields(io) }));
    const moved = text.replace(/"#\/\$defs\/(\w+)"/g, `"#/components/schemas/$1${suffix}"`);
    const { $schema: _dialect, $defs = {}, ...described }: Json = JSON.parse(moved);
    for (const [name, named] of Object.entries($defs as Json)) components[name + suffix] = named;
    return described;
  };
}

/** Replies gain fields from release to release, and a generated client must not refuse them. */
function allowNewFields(io: Direction): (context: { jsonSchema: Json }) => void {
  return ({ jsonSchema }) => {
    if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
  };
}

const etag = { ETag: { description: "Send it back as If-None-Match", schema: { type: "string" } } };

function parametersOf({ path, query, tagged }: Endpoint, describe: Describe): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    required: !schema.safeParse(undefined).success,
    schema: describe(schema, "output"),
  }));
  const ifNoneMatch = { name: "If-None-Match", in: "header", required: false, schema: { type: "string" } };
  return [...inPath, ...inQuery, ...(tagged ? [ifNoneMatch] : [])];
}

function json(schema: Json): Json {
  return { "application/json": { schema } };
}

function requestBodyOf({ body }: Endpoint, describe: Describe): Json | undefined {
  if (!body) return undefined;
  if (body === "bytes") return { required: true, content: { "application/octet-stream": {} } };
  return { required: !body.safeParse({}).success, content: json(describe(body, "input")) };
}

function contentOf(endpoint: Endpoint, describe: Describe): Json | undefined {
  if (endpoint === platformApi.stream) return { "text/event-stream": { schema: { type: "string" } } };
  return endpoint.reply && json(describe(endpoint.reply, "output"));
}

function operationOf(endpoint: Endpoint, describe: Describe): Json {
  const { summary, open, watchable, tagged, status = 200 } = endpoint;
  return {
    summary,
    description: watchable && "With `?watch=`, it needs no API token.",
    security: open ? [] : [{ token: [] }, ...(watchable ? [{}] : [])],
    parameters: parametersOf(endpoint, describe),
    requestBody: requestBodyOf(endpoint, describe),
    responses: {
      [status]: { description: "Done", headers: tagged && etag, content: contentOf(endpoint, describe) },
      ...(tagged && { 304: { description: "Unchanged since that ETag", headers: etag } }),
      default: { description: "Refused or failed", content: json(describe(failureSchema, "output")) },
    },
  };
}

export function openApiDocument(): Json {
  const schemas: Json = {};
  const describe = describerInto(schemas);
  const paths: Record<string, Json> = {};
  for (const [area, endpoints] of Object.entries(apiAreas)) {
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const operation = { operationId: `${area}.${name}`, tags: [area], ...operationOf(endpoint, describe) };
      paths[endpoint.path] = { ...paths[endpoint.path], [endpoint.method.toLowerCase()]: operation };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Snakes and Ladders", version: "1", license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: "/" }],
    paths,
    components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
