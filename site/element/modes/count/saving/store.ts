// The saved counts of this origin. A save only ever gives way to one that is further along.
import { NQueensError } from '../../../../lib/errors.ts';
import { type Checkpoint, readCheckpoint } from '../../../../lib/index.ts';
import { announce } from './changes.ts';
import * as database from './database.ts';
import { type Damaged, type Save, slotOf } from './save.ts';

/** What is stored. All else is read from the text, which has a checksum. */
type Value = Pick<Save, 'text' | 'elapsedMs' | 'untimed' | 'savedAt'>;

export interface Contents {
  readonly saves: readonly Save[];
  readonly damaged: readonly Damaged[];
  /** False if storage is blocked or full, so that some save would not outlive the page. */
  readonly lasting: boolean;
  /** Something is stored, but the wasm that reads it could not be loaded. */
  readonly unread: boolean;
}

/** What the browser would not take, by slot. It can still be resumed and exported. */
const unstored = new Map<string, Save>();
/** The last checkpoint seen in each slot, which spares the solver most readings. */
const known = new Map<string, Checkpoint>();

export async function contents(): Promise<Contents> {
  const stored = await database.readAll().catch(() => undefined);
  const judged = (stored ?? []).map(([slot, value]) => judge(slot, value));
  const entries = await Promise.all(judged).catch(() => undefined);
  const saves = new Map(unstored);
  const damaged: Damaged[] = [];
  for (const entry of entries ?? []) {
    if ('slot' in entry) damaged.push(entry);
    else if (isAhead(entry, saves.get(slotOf(entry)))) saves.set(slotOf(entry), entry);
  }
  const lasting = !!stored && unstored.size === 0;
  return { saves: [...saves.values()], damaged, lasting, unread: !entries };
}

/** `behind`: its slot holds one that is as far along. `unstored`: it is only in this page's memory. */
export async function keep(save: Save): Promise<'stored' | 'behind' | 'unstored'> {
  const slot = slotOf(save);
  if (!isAhead(save, unstored.get(slot))) return 'behind';
  try {
    const stored = await store(slot, save);
    unstored.delete(slot);
    return stored ? 'stored' : 'behind';
  } catch {
    unstored.set(slot, save);
    return 'unstored';
  } finally {
    announce();
  }
}

/** Forgets what only this page remembers, and leaves what is stored. */
export function forget(slot: string): void {
  unstored.delete(slot);
  announce();
}

export async function discard(slot: string): Promise<void> {
  // If storage refuses, the save stays in the list, which says as much.
  await database.remove(slot).catch(() => {});
  forget(slot);
}

async function store(slot: string, save: Save): Promise<boolean> {
  const { text, elapsedMs, untimed, savedAt } = save;
  // The solver cannot be asked inside a transaction, so the write checks that no other tab came between.
  for (;;) {
    const old = await database.read(slot);
    const rival = old === undefined ? undefined : await judge(slot, old);
    const values: Record<string, unknown> = { [slot]: { text, elapsedMs, untimed, savedAt } };
    if (rival && 'slot' in rival) values[`damaged;${savedAt};${slot}`] = old;
    else if (!isAhead(save, rival)) return false;
    if (await database.writeIf(slot, (now) => textOf(now) === textOf(old), values)) {
      known.set(slot, save);
      return true;
    }
  }
}

async function judge(slot: string, value: unknown): Promise<Save | Damaged> {
  const text = textOf(value);
  if (text === undefined) return { slot, text };
  try {
    const last = known.get(slot);
    const checkpoint = last?.text === text ? last : await readCheckpoint(text);
    known.set(slot, checkpoint);
    if (slotOf(checkpoint) !== slot) return { slot, text };
    return { ...checkpoint, ...timesOf(value as Value, checkpoint) };
  } catch (error) {
    // A solver that could not run has said nothing about the text.
    const refused = error instanceof NQueensError && !/internal|unsupported/.test(error.code);
    if (!refused) throw error;
    return { slot, text, error };
  }
}

/** Damage to the times costs only the times. */
function timesOf({ elapsedMs, untimed, savedAt }: Value, { count }: Checkpoint) {
  const timed = isTime(elapsedMs) && (untimed === null || typeof untimed === 'bigint');
  return {
    ...(timed ? { elapsedMs, untimed } : { elapsedMs: 0, untimed: count }),
    savedAt: isTime(savedAt) ? savedAt : 0,
  };
}

function isTime(value: unknown): boolean {
  return typeof value === 'number' && new Date(value).getTime() >= 0;
}

function textOf(value: unknown): string | undefined {
  const text = (value as Partial<Value> | null | undefined)?.text;
  return typeof text === 'string' ? text : undefined;
}

function isAhead(save: Save, rival: Save | undefined): boolean {
  return !rival || save.fraction > rival.fraction;
}
