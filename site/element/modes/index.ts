import type { ModeRecord } from '../mode-record.ts';
import { board } from './board/record.ts';
import { check } from './check/record.ts';
import { count } from './count/record.ts';
import { explore } from './explore/record.ts';
import { figure } from './figure/record.ts';
import { learn } from './learn/record.ts';
import { play } from './play/record.ts';
import { race } from './race/record.ts';
import { schedule } from './schedule/record.ts';

/** Every value of the `mode` attribute. Each loads its code when it is first used. */
export const MODES = { board, figure, explore, learn, race, play, count, check, schedule };

export type ModeName = keyof typeof MODES;
export type ModeOption<Name extends ModeName = ModeName> = (typeof MODES)[Name]['options'][number];

export const MODE_RECORDS: readonly ModeRecord<ModeOption>[] = Object.values(MODES);
export const ALL_OPTIONS = [...new Set(MODE_RECORDS.flatMap(({ options }) => options))];

export const modeNamed = (name: string): ModeRecord | undefined =>
  Object.hasOwn(MODES, name) ? MODES[name as ModeName] : undefined;
