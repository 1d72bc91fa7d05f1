import { failure } from '../errors.ts';

/** `(module (func (result v128) (i8x16.splat (i32.const 0))))`, which is valid only with SIMD. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Names what the browser lacks, which would otherwise show as an obscure compile error. */
export function requireFeatures(): void {
  const feature = missingFeature();
  if (!feature) return;
  throw failure(
    'unsupported',
    'unsupported-browser',
    'this browser lacks {feature}; the solver needs a recent Chrome, Edge, Firefox or Safari',
    { feature },
  );
}

function missingFeature(): string | undefined {
  if (typeof Worker === 'undefined') return 'Web Workers';
  if (typeof WebAssembly === 'undefined') return 'WebAssembly';
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? undefined : 'WebAssembly SIMD';
}
