export const MB = 2 ** 20;

export async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
}

export function heapRow(work, before, after, allowed, target) {
  const megabytes = (bytes) => `${(bytes / MB).toFixed(1)} MB`;
  return {
    work,
    measured: megabytes(after),
    baseline: `${megabytes(before)} after the first minute`,
    ratio: `${after >= before ? '+' : '−'}${megabytes(Math.abs(after - before))}`,
    target,
    met: after - before <= allowed,
  };
}
