/** A sum of steps that does not drift: it carries what each addition rounds away (Kahan summation). */
export class Stopwatch {
  time = 0;
  #excess = 0;

  add(seconds: number): void {
    const step = seconds - this.#excess;
    const sum = this.time + step;
    this.#excess = sum - this.time - step;
    this.time = sum;
  }
}
