/** The attributes that an element cannot honour, as its mode's record and its `position` show. */
import { shellMessages } from './messages.ts';
import { PROBLEM_ATTRIBUTES } from './mode.ts';
import type { ModeRecord } from './mode-record.ts';
import { ALL_OPTIONS } from './modes/index.ts';
import type { NQueensElement } from './n-queens.ts';
import { squaresArgument } from './parts/squares.ts';
import type { Position } from './position.ts';
import { badPresentation, namedGroups } from './presentation.ts';

type Misfit = [message: keyof typeof shellMessages.en, params: Record<string, string | number>];

export function misfits(host: NQueensElement, record: ModeRecord, position?: Position): string[] {
  const say = host.translator.speaker(shellMessages);
  const bad = badPresentation(host);
  const commas = bad?.name === 'controls' && bad.value.includes(',');
  const found: Misfit[] = [
    ...(bad ? [[commas ? 'commas' : 'badAttribute', bad] satisfies Misfit] : []),
    ...(bad?.name === 'controls' ? [] : ofControls(host, record)),
    ...unused(host, record),
    ...overruled(host, record),
    ...(record.chessNames ? [] : inChess(host)),
    ...(position && !record.problem ? againstPosition(host, position) : []),
  ];
  return found.map(([message, params]) => say(message, { mode: host.mode, ...params }));
}

function ofControls(host: NQueensElement, { controls }: ModeRecord): Misfit[] {
  const words = namedGroups(host) ?? [];
  const groups = words.filter((word) => word !== 'none');
  const value = groups.filter((group) => !controls.includes(group)).join(' ');
  const choices = controls.join(', ');
  if (value) return [[choices ? 'noSuchGroup' : 'noGroups', { value, choices }]];
  const contradicts = groups.length > 0 && words.includes('none');
  return contradicts ? [['noneAndMore', { value: groups.join(' ') }]] : [];
}

function unused(host: NQueensElement, { options, problem }: ModeRecord): Misfit[] {
  const used = [...(problem ?? PROBLEM_ATTRIBUTES), ...options];
  const names: string[] = [...PROBLEM_ATTRIBUTES, ...ALL_OPTIONS].filter(
    (name) => !used.includes(name) && host.written(name) !== null,
  );
  if (problem && typeof host.position === 'string') names.unshift('position');
  return names.length > 0 ? [['notInMode', { names: names.join(', ') }]] : [];
}

function overruled(host: NQueensElement, record: ModeRecord): Misfit[] {
  return (record.overruled?.(host) ?? [])
    .filter((pair) => pair.every((name) => host.written(name) !== null))
    .map(([loser, winner]) => ['overruled', { loser, winner }]);
}

function inChess(host: NQueensElement): Misfit[] {
  return ['queens', 'blocked'].flatMap((name): Misfit[] => {
    const value = host.written(name)?.match(/\b[a-z]\d+\b/i)?.[0];
    return value ? [['chessName', { name, value }]] : [];
  });
}

const inOrder = (squares: string | null) =>
  [...new Set(squaresArgument(squares).map(String))].sort().join(' ');

function againstPosition(host: NQueensElement, position: Position): Misfit[] {
  return PROBLEM_ATTRIBUTES.flatMap((name): Misfit[] => {
    const value = host.written(name);
    if (value === null) return [];
    if (name === 'n') {
      return Number(value) === Number(position.n)
        ? []
        : [['otherSize', { value, size: position.n }]];
    }
    return inOrder(value) === inOrder(position[name]) ? [] : [['otherSquares', { name, value }]];
  });
}
