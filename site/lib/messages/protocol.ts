/**
 * The messages between the page and a worker. A call runs one named Go operation, which behaves
 * like a generator: it may yield values, waits after each until it is resumed, and then returns.
 */
import type { Group } from '../pool/group.ts';
import type { ErrorCode, ErrorDetail } from '../types/core.ts';

/** An operation of the bridge and its arguments, which only Go validates. */
export interface Request {
  operation: string;
  subject: unknown;
  options: unknown;
  /** The options that the page took for itself, so that Go can list them beside its own. */
  pageOptions: string[];
  /** For a piece of a larger call, if its own subject does not show the problem: that call. */
  partOf?: Group;
}

export type ToWorker =
  | { type: 'start'; module: WebAssembly.Module }
  | { type: 'call'; id: number; request: Request }
  | { type: 'resume'; id: number; value: unknown }
  | { type: 'cancel'; id: number }
  | { type: 'ping' };

/** An error as plain data, since cloning an `Error` drops its own properties. */
export interface ErrorData {
  code: ErrorCode;
  message: string;
  detail: ErrorDetail;
}

export type CallReply =
  | { type: 'yield'; id: number; value: unknown }
  | { type: 'return'; id: number; value: unknown; memoryBytes: number }
  | { type: 'throw'; id: number; error: ErrorData; memoryBytes: number };

export type FromWorker =
  | CallReply
  | { type: 'ready'; workerBuild: string; wasmBuild: string }
  | { type: 'crash'; reason: string }
  /** `slices` grows for as long as any call computes. */
  | { type: 'pong'; memoryBytes: number; slices: number };
