export type Key = 'Enter' | 'Escape' | 'Tab';

/** The little that the journeys need of a browser. Its clicks and keys are real input. */
export interface Driver {
  /** Closes the tab, and with it its history and session storage, and opens an empty one. */
  replaceTab(): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  goto(url: string): Promise<void>;
  back(): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  wheel(x: number, y: number, deltaY: number): Promise<void>;
  type(text: string): Promise<void>;
  press(key: Key): Promise<void>;
  /** Chooses a file for the input that an expression gives. */
  attach(expression: string, path: string): Promise<void>;
  /** The page's errors since the last call. */
  takeErrors(): Promise<string[]>;
  close(): Promise<void>;
}

export interface Engine {
  /** What to install, when this machine lacks it. */
  missing: string | undefined;
  /** Starts with reduced motion, which spares the processor the hero's video. */
  start(): Promise<Driver>;
}
