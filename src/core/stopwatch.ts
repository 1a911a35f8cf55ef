/** A sum of steps that does not drift: it carries what each addition rounds away (Kahan summation). */
export class Stopwatch {
  time: number;
  #excess = 0;

  constructor(time: number) {
    this.time = time;
  }

  add(seconds: number): void {
    const step = seconds - this.#excess;
    const sum = this.time + step;
    this.#excess = sum - this.time - step;
    this.time = sum;
  }
}
