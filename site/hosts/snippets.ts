/** Reads docs/embedding.md, so that what is tested is what a reader copies. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoDir } from '../scripts/paths.ts';

export interface Snippet {
  code: string;
  /** The file that the code goes into. Without one, it is a shell command. */
  file?: string;
}

/** A fenced block, after a sentence that may end by naming its file: "… in `conf.py`:". */
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?^```(?<language>\S+)\n(?<code>.*?)^```$/gms;

export function snippetsUnder(heading: string): Snippet[] {
  const sections = readFileSync(join(repoDir, 'docs/embedding.md'), 'utf8').split(/^###? /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/embedding.md has no section "${heading}"`);
  return [...section.matchAll(BLOCK)].map(({ groups: { file, language, code = '' } = {} }) => {
    if (language === 'sh') return { code };
    if (!file) throw new Error(`a ${language} snippet under "${heading}" names no file`);
    return { code, file };
  });
}
