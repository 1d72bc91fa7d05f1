// Modules that scripts/package/npm.ts and scripts/prerender.ts supply.

declare module 'build:packed-core-wasm' {
  /** Deflated, in base 64. */
  const text: string;
  export default text;
}

declare module 'build:packed-full-wasm' {
  /** Deflated, in base 64. */
  const text: string;
  export default text;
}
