/** What the journeys need of a browser, whichever protocol drives it. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Awaits an expression in the page. Its value must be JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  /** Real keys, to whatever has the focus. */
  type(text: string): Promise<void>;
  press(key: 'Enter' | 'ArrowRight'): Promise<void>;
  withControl(key: 'a' | 'v'): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** The viewport, as a PNG in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}
