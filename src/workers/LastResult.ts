const KEPT_MS = 120_000;

/** Keeps what was read for the dialog that is open, so that making a choice in it does not read the file again. */
export class LastResult<Value> {
  private kept: { key: string; value: Value } | undefined;
  private forgetting: ReturnType<typeof setTimeout> | undefined;

  async of(key: string, read: () => Promise<Value>): Promise<Value> {
    clearTimeout(this.forgetting);
    if (this.kept?.key !== key) {
      // Let go first, or a read that fails would leave the earlier result in memory for good.
      this.kept = undefined;
      this.kept = { key, value: await read() };
    }
    this.forgetting = setTimeout(() => (this.kept = undefined), KEPT_MS);
    return this.kept.value;
  }
}
