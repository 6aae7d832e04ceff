<script lang="ts">
  import { count } from '../../shared/format';
  import { offer } from '../ui/actions.svelte';
  import { query } from '../ui/client.svelte';
  import Empty from '../ui/Empty.svelte';
  import GunPicker from '../ui/GunPicker.svelte';
  import Keys from '../ui/Keys.svelte';
  import { go } from '../ui/navigation.svelte';
  import Refused from '../ui/Refused.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast } from '../ui/toasts.svelte';
  import AgedGun from './AgedGun.svelte';
  import { bench, unrolled } from './bench.svelte';
  import PastFields from './PastFields.svelte';
  import RollsDialog from './RollsDialog.svelte';
  import { freshSeed } from './seeds';

  const { gunIds, past } = $derived(bench);
  let shownId = $state<string>();
  let showing = $state<'picker' | 'rolls'>();

  const preview = query('age.preview', () =>
    gunIds.length ? { ids: gunIds, shownId, ...$state.snapshot(past) } : null,
  );
  const aged = $derived(preview.value);
  const noPast = $derived(past.years === 0 && !past.shots && !past.flaw);
  const submission = new Submission();
  const errorFor = (field: string): string | undefined => submission.errorFor(field) ?? preview.errorFor(field);

  // A warning is about the past as it stood.
  $effect(() => {
    void [$state.snapshot(past), gunIds];
    submission.clear();
  });

  async function commit(): Promise<void> {
    if (submission.busy || !gunIds.length || noPast) return;
    const ids = gunIds;
    await submission.run('age.commit', { ids, ...past }, ({ text }) => {
      toast(text, 'info', { label: 'Open in the armory', run: () => go('armory', { gunIds: ids }) });
      // With no more years to add, the preview shows the gun as it now is.
      bench.past = { ...past, years: 0, ...unrolled() };
    });
  }

  offer(() => [
    { label: 'Choose guns to age', keys: 'C', run: () => (showing = 'picker') },
    { label: 'Give them this past', keys: 'CmdOrCtrl+Enter', run: commit },
  ]);
</script>

{#if aged && !preview.errorFor('ids')}
  <div class="split" style:--list="290px">
    <section class="stack scroll pane" aria-label="Its past">
      <div class="row">
        <h2 class="grow ellipsis">{aged.count > 1 ? count(aged.count, 'gun') : aged.shown.name}</h2>
        <button class="small" onclick={() => (showing = 'picker')}>Choose…</button>
      </div>
      {#if aged.leftOut}<p class="callout small">{aged.leftOut}</p>{/if}
      <PastFields bind:past={bench.past} {aged} {errorFor} />
      <Refused {submission} />
      <div class="row">
        {#if aged.hasRolls}<button onclick={() => (showing = 'rolls')}>Its quirks…</button>{/if}
        <button class="primary grow" disabled={noPast} onclick={commit}>
          Age {aged.count > 1 ? 'them' : 'it'}<Keys keys="CmdOrCtrl+Enter" />
        </button>
      </div>
    </section>
    <AgedGun
      {aged}
      rolled={past.mode === 'rolled'}
      onshow={(id) => (shownId = id)}
      onagain={() => (past.seed = freshSeed())}
    />
  </div>
{:else if !gunIds.length || preview.error}
  <Empty
    title="Give a gun a past"
    text={preview.errorFor('ids') ??
      'Choose one gun or many, then drag the years to see them pit and tarnish. Nothing changes until you say so.'}
  >
    <button class="primary" onclick={() => (showing = 'picker')}>Choose guns…</button>
  </Empty>
{/if}

{#if showing === 'picker'}
  <GunPicker
    title="Guns to age"
    confirm="Choose"
    multiple
    wrecks
    initial={aged ? gunIds : []}
    onclose={() => (showing = undefined)}
    onpick={(ids) => {
      bench.gunIds = ids;
      past.years ||= 10;
      showing = undefined;
    }}
  />
{:else if showing === 'rolls' && aged}
  <RollsDialog gunId={aged.shown.id} onclose={() => (showing = undefined)} />
{/if}

<style>
  h2 {
    line-height: 1.3;
  }
</style>
