/** The sources of small projects that use the packages. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const GO_MODULE = 'github.com/nqueens/nqueens';

export function writeProject(dir: string, files: Record<string, string>): string {
  mkdirSync(dir);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  return dir;
}

export const WEB_APP = {
  'package.json': '{ "private": true, "type": "module" }',
  'index.html': `<!doctype html><html lang="en"><title>App</title>
    <link rel="icon" href="data:,">
    <n-queens n="6"></n-queens><output id="answers"></output>
    <script type="module" src="/main.ts"></script>`,
  'main.ts': `
    import { count, format, solve } from 'nqueens';
    import 'nqueens/element';

    async function main() {
      const element = document.querySelector('n-queens')!;
      await element.ready;
      const queens: [number, number][] = element.queens;
      const total: bigint = await count(8);
      const board: number[] | null = await solve(4);
      const fen = await format(board!, 'fen');
      document.querySelector('#answers')!.textContent = [queens.length, total, fen].join(' ');
    }
    main();`,
  'misuse.ts': `
    import { solve } from 'nqueens';
    import type { NQueensElement } from 'nqueens/element';

    // @ts-expect-error
    solve(8, { strategy: 'guess' });
    // @ts-expect-error
    export const queens = (element: NQueensElement): string => element.queens;`,
};

/** It calls on both wasm files and on several threads, and imports the element as a rendering server does. */
export const SERVER_APP = {
  'package.json': '{ "private": true }',
  'server.js': `
    import { count, format, solve } from 'nqueens';
    import { NQueensElement } from 'nqueens/element';

    async function main() {
      const board = await solve(4);
      console.log(await count(14), await format(board, 'fen'), typeof NQueensElement);
    }
    main();`,
};

export const GO_APP = {
  'go.mod': 'module example.invalid/app\n\ngo 1.26\n',
  'main.go': `package main

import (
	"context"
	"fmt"

	"${GO_MODULE}/solver"
)

func main() {
	fmt.Println(solver.Count(context.Background(), solver.Problem{N: 8}, nil))
}
`,
};
