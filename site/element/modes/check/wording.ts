// Why a check failed, where the words depend on this page's own controls.
import { NQueensError } from '../../../lib/errors.ts';
import type { Translator } from '../../i18n/translator.ts';
import { FileError, MOST_FILE_BYTES, MOST_FILES, MOST_ZIP_BYTES } from './marking/class-file.ts';
import { markingMessages } from './marking/messages.ts';
import { checkMessages } from './messages.ts';

/** Whether the solver refused the size that it was given, and so never read the text. */
export function isBadSize(error: unknown): boolean {
  if (!(error instanceof NQueensError)) return false;
  const { code, params } = error.detail;
  return params.name === 'n' && ['not-a-whole-number', 'number-too-large'].includes(code);
}

const LIMITS = { files: MOST_FILES, fileMB: MOST_FILE_BYTES / 1e6, zipGB: MOST_ZIP_BYTES / 1e9 };

/** Why a check failed, in terms of the page. */
export function explain(error: unknown, translator: Translator): string {
  const say = translator.speaker(checkMessages);
  if (error instanceof FileError) return translator.speaker(markingMessages)(error.problem, LIMITS);
  if (isBadSize(error)) return say('needsSize', { field: say('size') });
  if (!(error instanceof NQueensError && error.detail.code === 'other-format')) {
    return translator.explain(error);
  }
  const { line = '', format = '' } = error.detail.params;
  return say('otherFormat', { line, button: say('formatReading', { value: format }) });
}
