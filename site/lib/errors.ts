import type { ErrorCode, ErrorDetail } from './types/core.ts';

/** What a call rejects with, unless it was aborted. */
export class NQueensError extends Error {
  override readonly name = 'NQueensError';
  readonly code: ErrorCode;
  readonly detail: ErrorDetail;

  constructor(code: ErrorCode, message: string, detail: ErrorDetail) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

/** Makes an error as Go does: each `{name}` in the English template stands for a parameter. */
export function failure(
  code: ErrorCode,
  messageCode: string,
  template: string,
  params: Record<string, string> = {},
): NQueensError {
  const message = template.replace(/\{(\w+)\}/g, (slot, name: string) => params[name] ?? slot);
  return new NQueensError(code, message, { code: messageCode, params });
}

/** The error for a file of ours that is absent, damaged or blocked. */
export function assetFailure(asset: string, cause: unknown): NQueensError {
  return failure('internal', 'asset-failed', 'could not load {asset}: {reason}', {
    asset,
    reason: cause instanceof Error ? cause.message : String(cause),
  });
}
