import type { Request } from '../messages/protocol.ts';
import { isRecord } from '../messages/request.ts';

/** Calls that look as if they cost the same. A call waits only for those of its own group. */
export interface Group {
  name: string;
  /** Whether one may take hundreds of megabytes. */
  bulky: boolean;
}

/** In rows or bytes. */
const BULKY_SIZE = 2 ** 21;
/** Up to here, each further row multiplies the work of a complete search. */
const EXACT_ROWS = 32;

/** Groups by operation, strategy, free rows, and whether squares are blocked. It judges nothing. */
export function groupOf({ operation, subject, options, partOf }: Request): Group {
  if (partOf) return { ...partOf, name: `${operation} ${partOf.name}` };
  const problem = field(subject, 'problem') ?? field(subject, 'boards') ?? subject;
  const size = sizeOf(field(problem, 'n') ?? field(problem, 'jobs') ?? problem);
  const free = Math.max(size - sizeOf(field(problem, 'queens')) / 2, 0);
  const rows = free <= EXACT_ROWS ? Math.ceil(free) : 2 ** Math.ceil(Math.log2(free));
  const blocked = sizeOf(field(problem, 'blocked')) > 0;
  const strategy = field(options, 'strategy');
  return {
    name: [operation, rows, blocked, typeof strategy === 'string' && strategy].join(' '),
    bulky: size >= BULKY_SIZE,
  };
}

/** A number itself, or the length of a list, a text or a file. */
function sizeOf(value: unknown): number {
  const sized = Object(field(value, 'packed') ?? value);
  const size = typeof value === 'number' ? value : (sized.length ?? sized.byteLength ?? sized.size);
  return typeof size === 'number' ? size : 0;
}

function field(value: unknown, name: string): unknown {
  return isRecord(value) ? value[name] : undefined;
}
