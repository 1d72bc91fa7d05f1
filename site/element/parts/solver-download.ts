import { warmUp } from '../../lib/pool/pool.ts';

/** Once its file is here, a slow phone takes about this long to start the solver. */
const START_MS = 1000;

export const solverDownloadMessages = {
  en: {
    loading: 'Loading the solver…',
    choiceWaits: 'Noted. Loading the solver…',
  },
  es: {
    loading: 'Cargando el resolutor…',
    choiceWaits: 'Anotado. Cargando el resolutor…',
  },
};

/** Tells a wait for the solver's file from a slow search. */
export class SolverDownload {
  /** Whether the file is on its way, or the solver is starting. */
  pending = false;
  hasAnswered = false;
  readonly #changed: () => void;
  #question = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Call it with each question, since one that follows a failure downloads again. */
  asked(): void {
    if (this.hasAnswered) return;
    const question = ++this.#question;
    const started = () => {
      if (question !== this.#question || !this.pending) return;
      this.pending = false;
      this.#changed();
    };
    this.pending = true;
    warmUp().then(() => setTimeout(started, START_MS));
  }

  answered(): void {
    [this.hasAnswered, this.pending] = [true, false];
  }
}
