// The names that the build and the snippets agree on.

export const ELEMENT_SCRIPT = 'nqueens-element.js';
export const ELEMENT_ZIP = 'nqueens-element.zip';
/** The one folder in that zip. */
export const ELEMENT_FOLDER = 'nqueens';
