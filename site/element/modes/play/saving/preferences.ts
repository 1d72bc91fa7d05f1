import { Stored } from '../../../parts/storage.ts';

/** The player's own, so they are no attributes and never go into a link. */
export interface Preferences {
  readonly timer: boolean;
  readonly crossOut: boolean;
}

function isPreferences(value: unknown): value is Preferences {
  const { timer, crossOut } = (value ?? {}) as Partial<Preferences>;
  return typeof timer === 'boolean' && typeof crossOut === 'boolean';
}

const stored = new Stored('play-settings', 1, isPreferences);

export const loadPreferences = (): Preferences =>
  stored.load().value ?? { timer: true, crossOut: false };

export function savePreference(name: keyof Preferences, on: boolean): void {
  stored.save({ ...loadPreferences(), [name]: on });
}
