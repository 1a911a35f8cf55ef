import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// For `node --import`: tells file descriptor 3 the peak resident memory of the whole process, in kB.
if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
