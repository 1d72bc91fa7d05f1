/** Injected into the build for Node, which has no `navigator` before version 21. */
import { availableParallelism, totalmem } from 'node:os';

// A container's limit. With none, versions of Node give undefined, 0 or 2^64.
const bytes = Math.min(process.constrainedMemory() || Infinity, totalmem());

const navigator = { hardwareConcurrency: availableParallelism(), deviceMemory: bytes / 2 ** 30 };

export { navigator as 'globalThis.navigator' };
