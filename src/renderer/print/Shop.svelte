<script lang="ts">
  import { untrack } from 'svelte';
  import { ALL_SECTIONS, REFERENCE_SECTIONS, type Order } from '../../shared/contract/print';
  import { AUDIENCE } from '../../shared/labels';
  import type { PrintSettings } from '../../shared/model/printing';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { offer } from '../ui/actions.svelte';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go, type Destination } from '../ui/navigation.svelte';
  import Refused from '../ui/Refused.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast, toastSaved } from '../ui/toasts.svelte';
  import CardChoice from './CardChoice.svelte';
  import { Choice, DOCUMENTS } from './choice.svelte';
  import PaperFields from './PaperFields.svelte';
  import Preview from './Preview.svelte';
  import PrinterDialog from './PrinterDialog.svelte';

  const { to, kept }: { to: Destination; kept: PrintSettings } = $props();

  const batteries = query('batteries.list', () => ({}), ['batteries']);
  const platforms = query('platforms.list', () => ({}), ['strongholds', 'ships']);
  const choice = untrack(
    () =>
      new Choice(
        to,
        () => batteries.value ?? [],
        () => platforms.value ?? [],
      ),
  );
  let settings = $state.raw(untrack(() => kept));
  const preview = query('print.preview', () => choice.order && { order: choice.order });
  const job = new Submission();

  const ready = $derived(!!choice.order && !preview.error && !!preview.value?.total && !job.busy);
  const chosen = $derived(
    choice.order?.kind === 'cards' ? { label: 'As in the preview', order: choice.order } : undefined,
  );

  async function output(run: (order: Order) => Promise<void>): Promise<void> {
    if (!ready || !choice.order) return;
    await run(choice.order);
  }

  const save = (): Promise<void> => output((order) => job.run('print.pdf', { order }, toastSaved));
  let asking = $state(false);
  const ask = (): boolean => (asking = ready);
  const send = (run: { printer: string; copies: number }): Promise<void> =>
    output((order) =>
      job.run('print.send', { order, ...run }, () => {
        toast(`Sent to ${run.printer}.`);
        void act('print.remember', (settings = { ...settings, printer: run.printer }));
      }),
    );

  offer(() => [
    { label: 'Save as PDF…', keys: 'CmdOrCtrl+S', run: save },
    { label: 'Print…', keys: 'CmdOrCtrl+P', run: ask },
  ]);

  function chooseSection(section: (typeof ALL_SECTIONS)[number], chosen: boolean): void {
    choice.sections = ALL_SECTIONS.filter((one) => (one === section ? chosen : choice.sections.includes(one)));
  }
</script>

<Screen title="Print">
  {#snippet beside()}
    <Segmented label="Document" tabs options={DOCUMENTS} bind:value={choice.kind} oncommit={() => job.clear()} />
  {/snippet}
  {#snippet actions()}
    {#if chosen}<ExportMenu {chosen} />{/if}
    <button disabled={!ready} onclick={ask}>Print…<Keys keys="CmdOrCtrl+P" /></button>
    <button class="primary" disabled={!ready} onclick={save}>Save as PDF…<Keys keys="CmdOrCtrl+S" /></button>
  {/snippet}

  <div class="split" style:--list="332px">
    <div class="scroll">
      <div class="stack padded" style:--gap="12px">
        {#if choice.kind === 'cards'}
          <CardChoice {choice} countError={preview.errorFor('order.subject.count')} />
        {:else if choice.kind === 'reference'}
          <fieldset class="stack" style:--gap="4px">
            <legend>Sections</legend>
            {#each ALL_SECTIONS as section (section)}
              <Check
                label={REFERENCE_SECTIONS[section]}
                checked={choice.sections.includes(section)}
                oncommit={(chosen) => chooseSection(section, chosen)}
              />
            {/each}
          </fieldset>
          <p class="small faint">It follows this campaign’s rules, and lists the patterns that are sold or owned.</p>
        {:else if choice.kind === 'alignment'}
          <p>Most printers put the back of a sheet a little off its front. Print this once to find by how much.</p>
        {:else}
          {#if choice.kind === 'record' && choice.recordId}
            <SelectField label="Record of" options={choice.recordOptions} bind:value={choice.recordId} />
          {/if}
          <Segmented label="For" options={AUDIENCE} bind:value={choice.audience} />
        {/if}
        <PaperFields kind={choice.kind} bind:settings />
      </div>
    </div>

    <div class="stack" style:gap="0">
      {#if job.unplaced}<div class="bar"><Refused submission={job} /></div>{/if}
      {#if !choice.order}
        <Empty title="No battery yet" text="Put some guns in a battery, and it can be printed here.">
          <button onclick={() => go('fights')}>Go to Fights</button>
        </Empty>
      {:else if preview.error}
        <Empty title="This cannot be printed" text={preview.error.message} />
      {:else if preview.value?.total === 0}
        <Empty {...choice.whyEmpty(preview.value.leftOut)}>
          {#if preview.value.leftOut && choice.staged && choice.stage !== 'all'}
            <button onclick={() => (choice.stage = 'all')}>Make all three cards ahead of time</button>
          {/if}
        </Empty>
      {:else if preview.value}
        <Preview preview={preview.value} {settings} />
      {/if}
    </div>
  </div>
</Screen>

{#if asking}<PrinterDialog last={settings.printer} onprint={send} onclose={() => (asking = false)} />{/if}

<style>
  .bar {
    --gap: 12px;
    padding: 8px 16px;
    border-bottom: 1px solid var(--line);
  }

  /* The tabs need their room. Help still lists the keys. */
  @media (max-width: 1119px) {
    button :global(kbd) {
      display: none;
    }
  }
</style>
