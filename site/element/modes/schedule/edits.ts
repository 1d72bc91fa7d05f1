// The edits that can cost the visitor something. Each says what, and offers the other outcome.
import type { Translator } from '../../i18n/translator.ts';
import { scheduleMessages } from './messages.ts';
import {
  type Cell,
  freed,
  includes,
  lifted,
  nameOf,
  type Plan,
  placed,
  removedWith,
  type Side,
  shortened,
  type Tool,
} from './plan.ts';

export interface Notice {
  /** A function, since the language can change while it is on show. */
  text(translator: Translator): string;
  /** The name of its button, and the plan to which that leads. */
  readonly offer: 'undo' | 'reopenAndPin' | 'unpinAndClose';
  readonly other: Plan;
}

export interface Edit {
  /** The very plan that was given, if the edit was refused. */
  readonly plan: Plan;
  readonly notice?: Notice;
}

type Key = keyof typeof scheduleMessages.en;

function aboutCell(key: Key, plan: Plan, cell: Cell, values = {}): Notice['text'] {
  return (translator) =>
    translator.speaker(scheduleMessages)(key, {
      job: nameOf(plan, 'jobs', cell.slot, translator),
      lane: nameOf(plan, 'lanes', cell.lane, translator),
      slot: cell.slot + 1,
      ...values,
    });
}

const undoable = (before: Plan, plan: Plan, text: Notice['text']): Edit => ({
  plan,
  notice: { text, offer: 'undo', other: before },
});

const losses = (before: Plan, after: Plan) => ({
  pins: before.pins.length - after.pins.length,
  closures: before.closures.length - after.closures.length,
});

/** Sets or lifts a pin or a closure. Neither takes the other's place without being told to. */
export function toggle(plan: Plan, tool: Tool, cell: Cell): Edit {
  if (includes(plan[tool], cell)) return { plan: lifted(plan, tool, cell) };
  const next = placed(plan, tool, cell);
  if (includes([...plan.pins, ...plan.closures], cell)) {
    const pinning = tool === 'pins';
    const text = aboutCell(pinning ? 'cellClosed' : 'cellPinned', plan, cell);
    return {
      plan,
      notice: { text, offer: pinning ? 'reopenAndPin' : 'unpinAndClose', other: next },
    };
  }
  return withMovedPin(plan, next);
}

/** The step from one plan to another, which says so if it takes a job's pin from another lane. */
export function withMovedPin(plan: Plan, next: Plan): Edit {
  const moved = plan.pins.find(
    (old) => !includes(next.pins, old) && next.pins.some(({ slot }) => slot === old.slot),
  );
  return moved ? undoable(plan, next, aboutCell('pinMoved', plan, moved)) : { plan: next };
}

export function remove(plan: Plan, side: Side, index: number): Edit {
  const gone = removedWith(plan, side, index);
  const next = shortened(plan, gone);
  const removed = aboutCell('removed', plan, gone);
  const lost = lostText(plan, next);
  return undoable(plan, next, (translator) => `${removed(translator)} ${lost(translator)}`.trim());
}

export function clear(plan: Plan, cells: readonly Cell[]): Edit {
  const next = freed(plan, cells);
  return undoable(plan, next, lostText(plan, next));
}

/** How many pins and closures went, or nothing if none did. */
function lostText(before: Plan, after: Plan): Notice['text'] {
  const { pins, closures } = losses(before, after);
  const key = pins === 0 ? 'lostClosures' : closures === 0 ? 'lostPins' : 'lostBoth';
  return (translator) =>
    pins + closures === 0 ? '' : translator.speaker(scheduleMessages)(key, { pins, closures });
}
