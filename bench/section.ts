/** Named figures, alone or in groups. */
export type Figures = Record<string, number | Record<string, number>>;

/** One part of the benchmark. It starts its own servers, on new databases of the given PostgreSQL. */
export type Section = (postgresUrl: string) => Promise<Figures>;
