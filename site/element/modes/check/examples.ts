// Texts to try: the solver's own output, spoilt as a faulty program would spoil it.
import { count, format, solutions } from '../../../lib/index.ts';

interface Example {
  /** Whether the text claims to list every solution. */
  readonly all: boolean;
  write(signal: AbortSignal): Promise<string>;
}

const SIZE = 8;

async function everySolution(n: number, signal: AbortSignal): Promise<number[][]> {
  const boards: number[][] = [];
  for await (const board of solutions(n, { signal })) boards.push(board);
  return boards;
}

export const EXAMPLES = {
  exampleRight: {
    all: true,
    write: async (signal) => format(await everySolution(6, signal), 'grid', { signal }),
  },
  exampleAttacks: {
    all: false,
    async write(signal) {
      const boards = (await everySolution(SIZE, signal)).slice(0, 3);
      const lastRowsSwapped = (board: number[]) => [
        ...board.slice(0, -2),
        ...board.slice(-2).reverse(),
      ];
      return format(boards.map(lastRowsSwapped), 'list', { signal });
    },
  },
  exampleMissing: {
    all: true,
    async write(signal) {
      const boards = await everySolution(SIZE, signal);
      return format(boards.slice(0, boards.length / 2), 'list', { signal });
    },
  },
  exampleCount: {
    all: false,
    write: async (signal) => `n=${SIZE}: ${await count(SIZE, { distinct: true, signal })}`,
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
