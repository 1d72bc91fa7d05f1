/** A visitor who acts with a real pointer and real keys, in any browser. */
import { expect } from '@playwright/test';
import type { Driver } from './driver.ts';
import { type Probes, probes, type Target } from './in-page.ts';

const named =
  (selector: string) =>
  (name: string | RegExp, nth = 0) => ({
    selector,
    name: typeof name === 'string' ? `^${name}$` : name.source,
    nth,
  });
export const button = named('button, summary');
export const link = named('a[href]');
export const field = named('input, textarea');
export const square = (nth: number): Target => ({ selector: '[role=gridcell]', nth });
export const board = (nth = 0): Target => ({ selector: '[part~=board]', nth });

export class Visitor {
  constructor(
    readonly driver: Driver,
    readonly site: string,
  ) {}

  open(path: string): Promise<void> {
    return this.driver.open(this.site + path);
  }

  probe<Name extends keyof Probes>(name: Name, ...args: Parameters<Probes[Name]>) {
    const call = `(${probes})().${name}(...${JSON.stringify(args)})`;
    return this.driver.evaluate(call) as Promise<Awaited<ReturnType<Probes[Name]>>>;
  }

  /** Waits until the target is drawn, enabled and still. */
  async boxOf(target: Target) {
    let box: ReturnType<Probes['box']> = null;
    const isStill = async () => {
      const before = box;
      box = await this.probe('box', target);
      return box !== null && JSON.stringify(box) === JSON.stringify(before);
    };
    await expect.poll(isStill, { message: JSON.stringify(target), intervals: [40] }).toBe(true);
    return box as unknown as NonNullable<ReturnType<Probes['box']>>;
  }

  async click(target: Target): Promise<void> {
    const { x, y, width, height } = await this.boxOf(target);
    await this.driver.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }

  async fill(target: Target, text: string): Promise<void> {
    await this.click(target);
    await this.driver.withControl('a');
    await this.driver.type(text);
  }

  expectText(text: string | RegExp): Promise<void> {
    return expect.poll(() => this.probe('text')).toMatch(text);
  }

  /** The queens of the page's first element, as "0,1 2,3". */
  expectQueens(squares: string): Promise<void> {
    const queens = `document.querySelector('n-queens')?.queens?.map(String).sort().join(' ')`;
    return expect.poll(() => this.driver.evaluate(queens)).toBe(squares);
  }

  /** Checks what is painted near the top left corner of a board, inside its first square. */
  expectCorner(target: Target, colour: string): Promise<void> {
    const painted = async () => {
      const { x, y } = await this.boxOf(target);
      const png = await this.driver.screenshot();
      return this.probe('colourAt', png, Math.round(x) + 6, Math.round(y) + 6);
    };
    return expect.poll(painted).toBe(colour);
  }

  /** Pastes into a new text box, since only a paste may read the clipboard in every browser. */
  async expectCopied(text: RegExp): Promise<void> {
    const box = `document.querySelector('#pasted')`;
    await this.driver.evaluate(
      `void document.body.append(Object.assign(document.createElement('textarea'), { id: 'pasted' }))`,
    );
    const pasted = async () => {
      await this.driver.evaluate(`void (${box}.focus(), ${box}.select())`);
      await this.driver.withControl('v');
      return this.driver.evaluate(`${box}.value`);
    };
    await expect.poll(pasted).toMatch(text);
    await this.driver.evaluate(`void ${box}.remove()`);
  }
}
