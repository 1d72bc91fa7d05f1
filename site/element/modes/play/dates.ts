// Days are written as 2030-01-31, and are those of the player's own calendar.

const DAY_MS = 86_400_000;

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || Number.isNaN(Date.parse(value))) return false;
  return /^\d{4}-\d\d-\d\d$/.test(value) && addDays(value, 0) === value;
}

export function formatDay(
  day: string,
  language: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  if (!isDay(day)) return day;
  return new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }).format(Date.parse(day));
}

/** A timer set for midnight would be late after the device has slept, so the date is polled. */
const POLL_MS = 10_000;

/** Calls `turned` when the date changes, and `seen` whenever the player comes back to the page. */
export function watchDate(turned: () => void, seen: () => void, signal: AbortSignal): void {
  let day = today();
  const look = () => {
    if (day === today()) return;
    day = today();
    turned();
  };
  const onReturn = () => {
    look();
    if (!document.hidden) seen();
  };
  const timer = setInterval(look, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', onReturn, { signal });
  for (const type of ['focus', 'pageshow']) addEventListener(type, onReturn, { signal });
}
