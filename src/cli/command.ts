import type { Terminal } from './terminal.ts';

export interface Option {
  /** What its value is called in the help. An option without one is a switch. */
  value?: string;
  help: string;
  repeatable?: boolean;
}

export interface Invocation {
  operands: string[];
  /** A switch that is given has the empty string. */
  options: Map<string, string>;
  /** Every value of each repeatable option, in order. */
  lists: Map<string, string[]>;
}

export interface Command {
  name: string;
  /** What follows `marchline` in the help. */
  usage: string;
  summary: string;
  operands: { least: number; most: number };
  options: Record<string, Option>;
  /** Resolves to the exit code. */
  run: (invocation: Invocation, terminal: Terminal) => Promise<number>;
}
