export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index]! * b[index]!;
  return total;
}

/** As if this many samples said that every weight is 0, which keeps a few samples from proving too much. */
const DOUBT = 10;
const DOUBT_A_SAMPLE = 0.02;

/** The sums of the products of pairs of numbers over many samples: the matrix of a least-squares fit. */
export class Covariance {
  /** The lower triangle, row by row. */
  private readonly rows: Float64Array[];

  constructor(size: number) {
    this.rows = Array.from({ length: size }, (_, row) => new Float64Array(row + 1));
  }

  /** The first number of every sample is 1, so this is their count. */
  get samples(): number {
    return this.rows[0]![0]!;
  }

  add(sample: readonly number[]): void {
    this.rows.forEach((sums, row) => {
      const value = sample[row]!;
      for (let column = 0; column <= row; column++) sums[column]! += value * sample[column]!;
    });
  }

  fade(share: number): void {
    for (const sums of this.rows) for (let column = 0; column < sums.length; column++) sums[column]! *= share;
  }

  /** Gives what multiplies a vector by the inverse of the matrix as it is now, by Cholesky's method. */
  inverse(): (vector: Float64Array) => Float64Array {
    const doubt = DOUBT + DOUBT_A_SAMPLE * this.samples;
    const factor = this.rows.map((sums) => sums.slice());
    factor.forEach((line, row) => {
      line[row]! += row === 0 ? 1 : doubt;
      for (let column = 0; column <= row; column++) {
        const other = factor[column]!;
        let rest = line[column]!;
        for (let index = 0; index < column; index++) rest -= line[index]! * other[index]!;
        line[column] = column < row ? rest / other[column]! : Math.sqrt(rest);
      }
    });
    return (vector) => {
      const result = vector.slice();
      factor.forEach((line, row) => {
        for (let column = 0; column < row; column++) result[row]! -= line[column]! * result[column]!;
        result[row]! /= line[row]!;
      });
      for (let row = factor.length - 1; row >= 0; row--) {
        const line = factor[row]!;
        result[row]! /= line[row]!;
        for (let column = 0; column < row; column++) result[column]! -= line[column]! * result[row]!;
      }
      return result;
    };
  }
}
