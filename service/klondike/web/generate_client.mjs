// Writes the client library's route table and types from openapi.yaml, and prints their paths: `npm run generate`.
// With --check it writes nothing, and fails if they are stale.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import yaml from "js-yaml";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const FOLDER = "service/klondike/web/client/generated";
const HEADING = "// Made from openapi.yaml by `npm run generate`.\n";
const BLOB = ts.factory.createTypeReferenceNode("Blob");
const PAGING_PARAMETERS = ["after", "cursor", "offset", "before"];

/** TypeScript can use the unions and enums that the document loosens for other generators. */
function precise(_, node) {
  if (node?.["x-precisely"]) return { description: node.description, ...node["x-precisely"] };
  const values = node?.["x-extensible-enum"];
  return values ? { ...node, enum: [node.type].flat().includes("null") ? [...values, null] : values } : node;
}

const spec = JSON.parse(JSON.stringify(yaml.load(readFileSync("openapi.yaml", "utf8"))), precise);

const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, name) => parent[name], spec)
    : node;

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });

/** The one array that a GET answers with, unless the reply is a single thing that happens to hold one. */
function listOf(method, reply, pagedBy) {
  const { properties = {} } = resolve(reply) ?? {};
  const arrays = Object.keys(properties).filter((name) => properties[name].type === "array");
  const isList = pagedBy || (arrays.length === 1 && Object.keys(properties).length <= 3);
  return method === "get" && isList && arrays.length ? { name: arrays[0], item: properties[arrays[0]].items } : null;
}

function describe(path, method, operation) {
  const media = Object.entries(operation.responses)
    .filter(([status]) => status.startsWith("2"))
    .flatMap(([, response]) => Object.entries(resolve(response).content ?? {}));
  if (operation.responses[101] || media.some(([type]) => type === "text/event-stream")) return null;

  const parameters = (operation.parameters ?? []).map(resolve).filter((one) => one.in !== "header");
  const params = object(
    Object.fromEntries(parameters.map(({ name, schema, description }) => [name, { ...schema, description }])),
    parameters.filter(({ required }) => required).map(({ name }) => name),
  );
  const body = resolve(operation.requestBody)?.content["application/json"]?.schema;
  if (body) params.properties.body = body;
  if (resolve(body)?.required?.length) params.required.push("body");

  const json = media.find(([type]) => type === "application/json")?.[1].schema;
  const pagedBy = PAGING_PARAMETERS.find((name) => name in params.properties);
  const list = listOf(method, json, pagedBy);
  const types = { params, reply: json ?? media[0]?.[1].schema ?? { type: "null" } };
  if (list) types.item = list.item;
  if (json && "format" in params.properties) types.csv = { const: true };

  const schemes = (operation.security ?? []).flatMap(Object.keys);
  const credentials = (schemes.includes("playerToken") ? "p" : "") + (schemes.includes("adminKey") ? "a" : "");
  const words = [method.toUpperCase(), path.slice(1), credentials || "-", list?.name, list && pagedBy];
  return {
    id: operation.operationId,
    line: words.filter(Boolean).join(" "),
    types: { ...object(types), description: operation.summary },
  };
}

const routes = Object.entries(spec.paths)
  .flatMap(([path, item]) => Object.entries(item).map(([method, operation]) => describe(path, method, operation)))
  .filter(Boolean);

// The operations pass through as one more schema, which keeps their types far shorter than `paths` would be.
const operations = object(Object.fromEntries(routes.map(({ id, types }) => [id, types])));
const schemas = { ...spec.components.schemas, Operations: operations };
const types = await openapiTS(
  { openapi: spec.openapi, info: spec.info, components: { schemas } },
  { defaultNonNullable: false, silent: true, transform: ({ format }) => (format === "binary" ? BLOB : undefined) },
);

const files = {
  [`${FOLDER}/api.d.ts`]: `${HEADING}${astToString(types)}export type Operations = components["schemas"]["Operations"];\n`,
  [`${FOLDER}/routes.js`]: [
    `${HEADING}/** Method, path, who may call (player, admin), and a list's field and paging parameter. */`,
    "export const ROUTES = {",
    ...routes.map(({ id, line }) => `  ${id}: "${line}",`),
    "};\n",
  ].join("\n"),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
    console.log(path);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
