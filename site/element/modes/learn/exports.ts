import { html } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { download } from '../../parts/download.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { learnMessages } from './messages.ts';
import type { Player } from './player.ts';
import type { Scene } from './scene.ts';
import { MOST_TABLE_STEPS, stepTable } from './step-table.ts';
import { treeFile } from './tree/file.ts';
import type { TreeModel } from './tree/model.ts';

/** The buttons that give a teacher the steps and the tree as files. */
export class Exports {
  readonly writing: LatestRequest;

  constructor(changed: () => void) {
    this.writing = new LatestRequest(changed);
  }

  render(
    run: { player: Player; tree: TreeModel; scene: Scene } | undefined,
    translator: Translator,
  ) {
    const say = translator.speaker(learnMessages);
    const table = () => {
      if (!run) return;
      this.writing.ask(
        (signal) => stepTable(run.player.replay, run.scene, signal),
        (file) => download(file, `queens-${run.scene.problem.n}-steps.csv`),
      );
    };
    const tree = (event: Event) => {
      if (!run) return;
      const place = (event.currentTarget as Element).parentElement as Element;
      this.writing.ask(
        async () => treeFile(await run.tree.grow(run.player.position), run.scene, place),
        (file) => download(file, `queens-${run.scene.problem.n}-tree.svg`),
      );
    };
    return html`<div class="field exports" part="export" role="group" aria-labelledby="export-title">
      <p id="export-title">${say('export', { limit: MOST_TABLE_STEPS })}</p>
      <button type="button" aria-disabled=${!run} @click=${table}>${say('exportSteps')}</button>
      <button type="button" aria-disabled=${!run} @click=${tree}>${say('exportTree')}</button>
    </div>`;
  }
}
