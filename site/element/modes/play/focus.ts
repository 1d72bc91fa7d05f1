/** For a button that its own press removes: the keyboard's focus must not go with it. */
export const keepingFocus = (act: () => void) => (event: Event) => {
  (event.target as Element).closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  act();
};
