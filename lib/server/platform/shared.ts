const home = globalThis as { snakesShared?: Map<string, unknown> };

/** One value for the whole process, although Next and the server entry each load their own copy of a module. */
export function shared<Value>(name: string, create: () => Value): Value {
  home.snakesShared ??= new Map();
  if (!home.snakesShared.has(name)) home.snakesShared.set(name, create());
  return home.snakesShared.get(name) as Value;
}
