/** The oldest browsers that the site, the element and the API work in. See docs/browsers.md. */
export const OLDEST_BROWSERS = { chrome: '117', firefox: '115', safari: '16.4' } as const;
