/** Each wasm as a module that is imported on demand: deflated, in base 64. */
export const PACKED_WASM = {
  core: () => import('build:packed-core-wasm'),
  full: () => import('build:packed-full-wasm'),
};
