import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Compiles a document with pdfLaTeX, and gives its log, its text and a PNG of its first page. */
export function compileLatex(source: string, cwd: string) {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'figure.tex'), source);
  const args = ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', 'figure.tex'];
  const { status, stdout: log, error } = spawnSync('pdflatex', args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`pdflatex failed: ${error ?? log.slice(-600)}`);
  return {
    log,
    text: execFileSync('pdftotext', ['figure.pdf', '-'], { cwd, encoding: 'utf8' }),
    png: execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '300', 'figure.pdf'], {
      cwd,
      maxBuffer: 2 ** 26,
    }),
  };
}
