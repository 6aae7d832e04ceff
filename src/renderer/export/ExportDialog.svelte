<script lang="ts">
  import { untrack } from 'svelte';
  import type { CardsOrder } from '../../shared/contract/print';
  import { EDITIONS, FOUNDRY_SYSTEMS } from '../../shared/editions';
  import { count } from '../../shared/format';
  import { AUDIENCE, CARD_STAGE } from '../../shared/labels';
  import type { Audience } from '../../shared/terms';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { AUDIENCE_GETS } from '../ui/glossary';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast, toastSaved } from '../ui/toasts.svelte';
  import { exporting } from './chosen.svelte';
  import { FORMATS, type Format } from './formats';

  const SYSTEMS = FOUNDRY_SYSTEMS.map((value) => ({ value, label: EDITIONS[value] }));
  const LINES_SHOWN = 50;

  const { format, onclose }: { format: Format; onclose: () => void } = $props();
  const { title, confirm, gives, whole } = untrack(() => FORMATS[format]);
  const chosen = whole ? undefined : exporting.chosen;
  const narrower = chosen && chosen.order.subject.of !== 'armory' ? chosen : undefined;
  const submission = new Submission();
  let audience = $state<Audience>(chosen?.order.audience ?? 'players');
  let stage = $state(chosen?.order.stage ?? 'now');
  let which = $state<'chosen' | 'armory'>('chosen');

  const staged = $derived(which === 'chosen' && chosen?.order.subject.of === 'guns' && audience === 'players');
  const order: CardsOrder = $derived({
    kind: 'cards',
    subject: { of: 'armory' },
    changedOnly: false,
    ...(which === 'chosen' && chosen?.order),
    audience,
    stage: staged ? stage : 'now',
  });
  const lines = query('guns.statLines', () =>
    format === 'export.statLine' ? { order, edition: exporting.edition } : null,
  );

  function saved(file: { path: string; leftOut?: string }): void {
    toastSaved(file);
    onclose();
  }
  function told(news: string, leftOut = ''): void {
    toast(`${news} ${leftOut}`);
    onclose();
  }

  const RUN: Record<Format, () => Promise<void>> = {
    'export.notes': () =>
      submission.run('files.exportNotes', { audience }, ({ files, path, leftOut }) =>
        told(`Saved ${count(files, 'note')} in ${path}.`, leftOut),
      ),
    'export.foundry': () =>
      submission.run('files.exportFoundry', { order, system: exporting.system }, ({ files, path, leftOut }) =>
        told(`Saved ${count(files, 'item')} in ${path}.`, leftOut),
      ),
    'export.rpgCards': () => submission.run('print.rpgCards', { order }, saved),
    'export.png': () => submission.run('print.png', { order }, saved),
    'file.exportCsv': () => submission.run('files.exportCsv', { audience }, saved),
    'export.statLine': () =>
      submission.run('clipboard.copy', { text: lines.value?.text.trimEnd() ?? '' }, () =>
        told('The stat line is on the clipboard.', lines.value?.leftOut),
      ),
    'export.statBlock': () =>
      submission.run('print.statBlock', { order, markdown: exporting.markup === 'markdown' }, ({ leftOut }) =>
        told('The stat block is on the clipboard.', leftOut),
      ),
  };
</script>

<Dialog
  {title}
  {confirm}
  width={500}
  disabled={format === 'export.statLine' && (lines.busy || !lines.value || !!lines.error)}
  {submission}
  {onclose}
  onconfirm={RUN[format]}
>
  {#if gives}<p>{gives}</p>{/if}
  {#if format === 'export.foundry'}
    <Segmented label="System" options={SYSTEMS} bind:value={exporting.system} />
  {:else if format === 'export.statLine'}
    <Segmented label="Edition" options={EDITIONS} bind:value={exporting.edition} />
  {:else if format === 'export.statBlock'}
    <Segmented label="As" options={{ text: 'Plain text', markdown: 'Markdown' }} bind:value={exporting.markup} />
  {/if}
  {#if narrower && format !== 'export.png'}
    <Segmented label="Guns" options={{ chosen: narrower.label, armory: 'The whole armory' }} bind:value={which} />
  {/if}
  <div class="stack" style:--gap="3px">
    <Segmented label="For" options={AUDIENCE} bind:value={audience} />
    <p class={['small', audience === 'dm' ? 'danger' : 'faint']}>{AUDIENCE_GETS[audience]}</p>
  </div>
  {#if staged}<Segmented label="Stage" options={CARD_STAGE} bind:value={stage} />{/if}
  {#if format === 'export.statLine'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="sheet scroll stack" aria-label="Stat line" tabindex="0">
      {#if lines.error}
        <p class="faint">{lines.error.message}</p>
      {:else}
        {#each lines.value?.text.trimEnd().split('\n', LINES_SHOWN) ?? [] as line, at (at)}<p>{line}</p>{/each}
      {/if}
    </section>
  {/if}
</Dialog>

<style>
  section {
    --gap: 6px;
    flex: none;
    height: 112px;
    padding: 8px 10px;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
