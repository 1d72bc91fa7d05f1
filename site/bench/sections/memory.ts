import { atMost, type Bench, checkCount, type Row } from '../harness.ts';

/** Wasm memory never shrinks, so its size after a count is its peak. */
export async function* memory(bench: Bench): AsyncIterable<Row> {
  const n = bench.largest;
  const { found, bytes } = await bench.withApi((page) =>
    page.evaluate(async (n) => {
      const found = await api.count(n, { workers: 1 });
      const bytes = await new Promise<number>((resolve) => {
        spy.onMessage = (message) => {
          if (message.type === 'pong') resolve(message.memoryBytes);
        };
        spy.workers[0]?.postMessage({ type: 'ping' });
      });
      return { found, bytes };
    }, n),
  );
  checkCount('Chromium', n, found);
  yield atMost(`wasm memory of a worker, n=${n}`, bytes / 1e6, 64, 'MB');
}
