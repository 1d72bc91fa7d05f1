/** Prepares a caller's arguments for Go, and checks the few things that cannot be sent there. */
import { failure } from './errors.ts';
import type { Request } from './protocol.ts';
import type { CountOptions } from './types.ts';

/** Far above any core count, and low enough that a slip cannot exhaust the machine's memory. */
export const MAX_WORKERS = 256;

type PageOptions = Pick<CountOptions, 'signal' | 'onProgress' | 'workers'>;

const checks: Record<keyof PageOptions, (value: unknown) => void> = {
  signal(value) {
    // Not instanceof, which would refuse a signal from another frame.
    if (tagOf(value) !== 'AbortSignal') throw wrongType('signal', value, 'an AbortSignal');
  },
  onProgress(value) {
    if (typeof value !== 'function') throw wrongType('onProgress', value, 'a function');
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
      subject: copy('problem', subject),
      options: copy('options', forGo),
      pageOptions,
    },
  };
}

function copy(name: string, value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    // Field by field, which names the culprit and sees through a framework's reactive proxy.
    if (!isRecord(value)) throw wrongType(name, value, 'plain data');
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(key, item)]));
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

function isRecord(value: unknown): value is Record<string, unknown> {
  return tagOf(value) === 'Object';
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}
