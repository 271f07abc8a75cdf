/** The values that one measure took, one for each deal. They are few and repeat, so they are counted. */
export class Sample {
  readonly counts = new Map<number, number>();
  size = 0;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    const before = this.size ? this.mean : value;
    this.size++;
    this.#sum += value;
    // Welford's update, which loses no digits when the values hardly differ.
    this.#squares += (value - before) * (value - this.mean);
  }

  get mean(): number {
    return this.#sum / this.size;
  }

  /** Half the width of the mean's 95% interval. One value gives no interval. */
  get margin(): number {
    const degrees = this.size - 1;
    return degrees
      ? studentQuantile(degrees) * Math.sqrt(Math.abs(this.#squares) / degrees / this.size)
      : Infinity;
  }
}

/** The series in 1 / degrees for the 97.5% point of Student's t. It is within 1% from two degrees on. */
const STUDENT_SERIES = [1.95996, 2.37227, 2.8225, 2.55585, 1.58953];
const STUDENT_ONE_DEGREE = 12.706;

function studentQuantile(degrees: number): number {
  if (degrees === 1) return STUDENT_ONE_DEGREE;
  return STUDENT_SERIES.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}
