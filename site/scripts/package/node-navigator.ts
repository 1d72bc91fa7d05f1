/** Injected into the build for Node, which has no `navigator` before version 21. */
import { availableParallelism } from 'node:os';

const navigator = { hardwareConcurrency: availableParallelism() };

export { navigator as 'globalThis.navigator' };
