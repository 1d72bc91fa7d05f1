const WORDS = new Map([
  ['', true],
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** An attribute that is on or off, or undefined if it says neither. */
export const readSwitch = (text: string) => WORDS.get(text);
