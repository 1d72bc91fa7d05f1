// Modules that scripts/build.ts supplies.

declare module 'build:id' {
  /** The same in every file of one build. */
  export const buildId: string;
}

declare module 'build:core-wasm' {
  /** Relative to the importing script. */
  const path: string;
  export default path;
}

declare module 'build:full-wasm' {
  /** Relative to the importing script. */
  const path: string;
  export default path;
}

declare module 'build:worker' {
  /** Relative to the importing script. */
  const path: string;
  export default path;
}

/** wasm_exec.js, from the toolchain that compiled the wasm. */
declare module 'build:go-runtime' {}
