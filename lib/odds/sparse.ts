/** Smaller numbers soon become subnormal, which are a hundred times slower to multiply. */
export const AS_GOOD_AS_ZERO = 1e-290;

/** The non-zero entries of a square matrix. Rows can be written in any order, one at a time. */
export class SparseRows {
  readonly first: Int32Array;
  readonly end: Int32Array;
  columns: Int32Array;
  values: Float64Array;
  entries = 0;

  constructor(readonly size: number) {
    this.first = new Int32Array(size);
    this.end = new Int32Array(size);
    this.columns = new Int32Array(size * 8);
    this.values = new Float64Array(size * 8);
  }

  add(row: number, column: number, value: number): void {
    if (this.entries === this.columns.length) this.grow();
    if (this.end[row] === 0) this.first[row] = this.entries;
    this.columns[this.entries] = column;
    this.values[this.entries] = value;
    this.end[row] = ++this.entries;
  }

  /** The row times a vector. */
  dot(row: number, vector: Float64Array): number {
    const { columns, values } = this;
    let sum = 0;
    for (let entry = this.first[row] ?? 0, end = this.end[row] ?? 0; entry < end; entry++) {
      sum += (values[entry] ?? 0) * (vector[columns[entry] ?? 0] ?? 0);
    }
    return sum;
  }

  /** The matrix times a vector. This is the hot loop, so it is `dot` written out and unrolled. */
  times(vector: Float64Array, into: Float64Array = new Float64Array(this.size)): Float64Array {
    const { size, first, end, columns, values } = this;
    for (let row = 0; row < size; row++) {
      let sum = 0;
      let entry = first[row] ?? 0;
      const stop = end[row] ?? 0;
      for (; entry + 2 < stop; entry += 3) {
        sum +=
          (values[entry] ?? 0) * (vector[columns[entry] ?? 0] ?? 0) +
          (values[entry + 1] ?? 0) * (vector[columns[entry + 1] ?? 0] ?? 0) +
          (values[entry + 2] ?? 0) * (vector[columns[entry + 2] ?? 0] ?? 0);
      }
      for (; entry < stop; entry++) sum += (values[entry] ?? 0) * (vector[columns[entry] ?? 0] ?? 0);
      into[row] = sum < AS_GOOD_AS_ZERO ? 0 : sum;
    }
    return into;
  }

  /** Adds a multiple of the row to a vector, and says how many entries that took. */
  spread(row: number, factor: number, vector: Float64Array): number {
    const { columns, values } = this;
    const first = this.first[row] ?? 0;
    const end = this.end[row] ?? 0;
    for (let entry = first; entry < end; entry++) {
      const column = columns[entry] ?? 0;
      vector[column] = (vector[column] ?? 0) + factor * (values[entry] ?? 0);
    }
    return end - first;
  }

  private grow(): void {
    const { columns, values } = this;
    this.columns = new Int32Array(columns.length * 2);
    this.values = new Float64Array(values.length * 2);
    this.columns.set(columns);
    this.values.set(values);
  }
}
