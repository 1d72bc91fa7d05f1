/** Prepares a caller's arguments for Go, and checks the few things that cannot be sent there. */
import { failure } from '../errors.ts';
import type { CountOptions } from '../types/core.ts';
import type { Request } from './protocol.ts';

/** Far above any core count, and low enough that a slip cannot exhaust the machine's memory. */
export const MAX_WORKERS = 256;

/** Deeper than any argument goes, and so an end to copying one that contains itself. */
const MAX_DEPTH = 6;

type PageOptions = Pick<CountOptions, 'signal' | 'onProgress' | 'onCheckpoint' | 'workers'>;

const checks: Record<keyof PageOptions, (value: unknown) => void> = {
  signal(value) {
    // Not instanceof, which would refuse a signal from another frame.
    if (tagOf(value) !== 'AbortSignal') throw wrongType('signal', value, 'an AbortSignal');
  },
  onProgress(value) {
    if (typeof value !== 'function') throw wrongType('onProgress', value, 'a function');
  },
  onCheckpoint(value) {
    if (typeof value !== 'function') throw wrongType('onCheckpoint', value, 'a function');
  },
  workers(value) {
    const whole = typeof value === 'number' && Number.isInteger(value) && value >= 1;
    if (whole && value <= MAX_WORKERS) return;
    throw failure(
      whole ? 'too-large' : 'invalid-input',
      'workers-out-of-range',
      'workers is {value}; it must be a whole number from 1 to {limit}',
      { limit: String(MAX_WORKERS), value: describe(value) },
    );
  },
};

/**
 * Takes the options in `pageOptions` for the page, and copies the rest into a request, so that a
 * caller who reuses an object cannot change a call that is under way.
 */
export function prepare<Name extends keyof PageOptions>(
  operation: string,
  subject: unknown,
  options: unknown,
  pageOptions: Name[],
): { request: Request } & Pick<PageOptions, Name> {
  const taken: Record<string, unknown> = {};
  let forGo = options;
  if (isRecord(options)) {
    const rest = { ...options };
    for (const name of pageOptions) {
      taken[name] = options[name];
      if (taken[name] !== undefined) checks[name](taken[name]);
      delete rest[name];
    }
    forGo = rest;
  }
  return {
    ...(taken as Pick<PageOptions, Name>),
    request: {
      operation,
      subject: copy(subject),
      options: copy(forGo),
      pageOptions,
    },
  };
}

/**
 * What no message can carry, such as a function, travels as an Error that describes it. Go then
 * refuses it in its own words: as a value of the wrong type, or under a misspelt name.
 */
function copy(value: unknown, depth = 0): unknown {
  try {
    return structuredClone(value);
  } catch {
    if (depth === MAX_DEPTH) return new Error(describe(value));
    // Part by part, which also sees through a framework's reactive proxy.
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, depth + 1));
    if (!isRecord(value)) return new Error(describe(value));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1)]),
    );
  }
}

function wrongType(name: string, value: unknown, expected: string): Error {
  return failure('invalid-input', 'wrong-type', '{name} is {value}; it must be {expected}', {
    name,
    expected,
    value: describe(value),
  });
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? `[object ${tagOf(value)}]` : String(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return tagOf(value) === 'Object';
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}
