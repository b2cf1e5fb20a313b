import { AS_GOOD_AS_ZERO, type SparseRows } from "./sparse";

export type Product = (vector: Float64Array, into: Float64Array) => Float64Array;

/** How many of a row's first columns are the last ones on the tape. */
function overlap(tape: readonly number[], columns: Int32Array, first: number, end: number): number {
  for (let shared = Math.min(end - first, tape.length); shared > 0; shared--) {
    let alike = 0;
    while (alike < shared && tape[tape.length - shared + alike] === columns[first + alike]) alike++;
    if (alike === shared) return shared;
  }
  return 0;
}

function runningSums(tape: Int32Array, vector: Float64Array, sums: Float64Array): void {
  for (let at = 0, sum = 0, stop = tape.length; at < stop; at++) {
    sum += vector[tape[at] ?? 0] ?? 0;
    sums[at + 1] = sum;
  }
}

function differences(
  sums: Float64Array,
  starts: Int32Array,
  stops: Int32Array,
  chance: number,
  into: Float64Array,
): Float64Array {
  for (let row = 0, size = into.length; row < size; row++) {
    const sum = chance * ((sums[stops[row] ?? 0] ?? 0) - (sums[starts[row] ?? 0] ?? 0));
    into[row] = sum < AS_GOOD_AS_ZERO ? 0 : sum;
  }
  return into;
}

/**
 * A faster `times` for a matrix whose entries are all equal, as with one die; else null. Neighbouring squares lead to
 * nearly the same squares, so the rows are laid overlapping on one tape, and each is a difference of two running sums.
 * That difference is exact only to about 1e-15 of the vector's sum, so it isn't for chances that are far smaller.
 */
export function slidingProduct({ size, first, end, columns, values, entries }: SparseRows): Product | null {
  const chance = values[0] ?? 0;
  for (let entry = 0; entry < entries; entry++) if (values[entry] !== chance) return null;
  const laid: number[] = [];
  const [starts, stops] = [new Int32Array(size), new Int32Array(size)];
  for (let row = 0; row < size; row++) {
    const [from, to] = [first[row] ?? 0, end[row] ?? 0];
    for (let entry = from + overlap(laid, columns, from, to); entry < to; entry++) laid.push(columns[entry] ?? 0);
    starts[row] = laid.length - (to - from);
    stops[row] = laid.length;
  }
  const tape = new Int32Array(laid);
  const sums = new Float64Array(tape.length + 1);
  return (vector, into) => {
    runningSums(tape, vector, sums);
    return differences(sums, starts, stops, chance, into);
  };
}
