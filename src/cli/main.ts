#!/usr/bin/env node
import { run } from './run.ts';
import { reasonOf } from './failure.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`marchline: Cannot write to standard output: ${reasonOf(error)}.\n`);
  process.exit(1);
});

process.exitCode = await run(process.argv.slice(2), process);
