import fc from "fast-check";
import { expect, test } from "vitest";
import { slidingProduct } from "./sliding";
import { SparseRows } from "./sparse";

function matrixOf(rows, value = () => 0.25) {
  const matrix = new SparseRows(rows.length);
  for (const [row, columns] of rows.entries()) for (const column of columns) matrix.add(row, column, value(column));
  return matrix;
}

test("it gives the plain product, however the rows overlap", () => {
  const rows = fc.array(fc.array(fc.nat(3), { maxLength: 4 }), { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(rows, (columns) => {
      const matrix = matrixOf(columns);
      const vector = Float64Array.from(columns, (_, index) => 8 ** index);
      expect(slidingProduct(matrix)(vector, new Float64Array(matrix.size))).toEqual(matrix.times(vector));
    }),
    { seed: 1 },
  );
});

test("unequal entries are left to the plain product", () => {
  expect(slidingProduct(matrixOf([[0, 1], [1]], (column) => column + 1))).toBeNull();
});
