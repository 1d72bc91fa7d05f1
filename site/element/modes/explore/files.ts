// A board as a file.
import { type Format, format } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import { isConstrained, type Picture } from '../../parts/picture.ts';
import { exportMessages } from './export-messages.ts';

export type ExportFormat = Format | 'png';

interface FormatRecord {
  readonly extension: string;
  /** A `solution` needs one. A `position` may be pins and blocks alone. A `problem` is never more. */
  readonly holds: 'solution' | 'position' | 'problem';
  /** Whether it numbers lines, which is always from 0. */
  readonly fromZero?: true;
}

/** The compiler asks for an entry here when the solver learns a format. */
export const FORMATS: Record<ExportFormat, FormatRecord> = {
  list: { extension: 'txt', holds: 'solution', fromZero: true },
  grid: { extension: 'txt', holds: 'position' },
  matrix: { extension: 'txt', holds: 'position' },
  json: { extension: 'json', holds: 'position', fromZero: true },
  fen: { extension: 'fen', holds: 'position' },
  algebraic: { extension: 'txt', holds: 'solution' },
  pairs: { extension: 'txt', holds: 'solution', fromZero: true },
  csv: { extension: 'csv', holds: 'solution', fromZero: true },
  png: { extension: 'png', holds: 'position' },
  svg: { extension: 'svg', holds: 'position' },
  latex: { extension: 'tex', holds: 'position' },
  dimacs: { extension: 'cnf', holds: 'problem' },
  minizinc: { extension: 'mzn', holds: 'problem' },
};

export interface BoardFile {
  readonly blob: Blob;
  readonly name: string;
  /** How it differs from a whole solution, where that would be a surprise. */
  readonly remarks: readonly ('sampled' | 'positionOnly')[];
}

/** There is no board that the format could truly hold. */
export class NothingToExport extends Error {
  readonly why: 'noBoard' | 'noSolution' | 'noCompletion';

  constructor(why: NothingToExport['why']) {
    super(why);
    this.why = why;
  }
}

interface FileContext {
  /** An element in the theme whose colours a PNG takes. */
  readonly themed: HTMLElement;
  readonly translator: Translator;
  readonly signal: AbortSignal;
}

export async function boardFile(
  picture: Picture | undefined,
  formatName: ExportFormat,
  { themed, translator, signal }: FileContext,
): Promise<BoardFile> {
  if (!picture) throw new NothingToExport('noBoard');
  const { problem, columns } = picture;
  const { extension, holds } = FORMATS[formatName];
  const unsolved = !columns && holds !== 'problem';
  if (unsolved && !isConstrained(problem)) throw new NothingToExport('noSolution');
  if (unsolved && holds === 'solution') throw new NothingToExport('noCompletion');

  const remarks = unsolved ? (['positionOnly'] as const) : [];
  const stem = `queens-${problem.n}${unsolved ? '-no-solution' : ''}`;
  if (formatName === 'png') {
    const { boardPng } = await import('../../parts/zoom/png.ts');
    const caption = translator.speaker(exportMessages)('sampleCaption', { size: problem.n });
    const { blob, sampled } = await boardPng(picture, themed, caption);
    if (sampled) return { blob, name: `${stem}-sample.png`, remarks: ['sampled'] };
    return { blob, name: `${stem}.png`, remarks };
  }
  const subject = holds === 'problem' ? problem : (columns ?? problem);
  const text = await format(subject, formatName, { signal });
  return { blob: new Blob([text], { type: 'text/plain' }), name: `${stem}.${extension}`, remarks };
}
