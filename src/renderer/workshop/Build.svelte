<script lang="ts">
  import { untrack } from 'svelte';
  import type { Naming } from '../../shared/contract/building';
  import { capital } from '../../shared/format';
  import GunDrawing from '../drawing/GunDrawing.svelte';
  import GunOdds from '../planner/GunOdds.svelte';
  import { offer } from '../ui/actions.svelte';
  import { act, call, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { go } from '../ui/navigation.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Bill from './Bill.svelte';
  import type { BuildForm } from './build-form.svelte';
  import Choices from './Choices.svelte';
  import Figures from './Figures.svelte';
  import Maker from './Maker.svelte';
  import { freshSeed } from './seeds';
  import Suggested from './Suggested.svelte';

  const { form, onbuilt }: { form: BuildForm; onbuilt: (ids: string[]) => void } = $props();
  const order = $derived(form.order);
  const preview = query('build.preview', () => form.asked);
  const built = $derived(preview.value);
  let showsOdds = $state(false);
  const submission = new Submission();
  const errorFor = (field: string): string | undefined => submission.errorFor(field) ?? preview.errorFor(field);

  // A warning is about the order as it stood.
  $effect(() => {
    void form.asked;
    submission.clear();
  });

  // An order left unusable has no preview to come back to, and so no fields to mend it in.
  $effect(() => {
    const { error } = preview;
    if (error && !built) untrack(() => form.forget(error.field));
  });

  function suggest(...fields: (keyof Naming)[]): Promise<void> {
    return act('build.suggest', { patternId: order.patternId, seed: freshSeed() }, (naming) => {
      for (const field of fields) order[field] = naming[field];
    });
  }

  async function commit(): Promise<void> {
    if (submission.busy) return;
    submission.busy = true;
    // The form remembers choices that this pattern does not offer. A fresh preview leaves them out.
    const { asked } = form;
    const fresh = await call('build.preview', asked);
    await submission.run('build.commit', { ...asked, ...(fresh.ok && fresh.value.fitted) }, ({ ids, text }) => {
      const age = {
        label: ids.length > 1 ? 'Age them' : 'Age it',
        run: () => go('workshop', { tab: 'age', gunIds: ids }),
      };
      if (asked.how !== 'commission') onbuilt(ids);
      toast(text, 'info', asked.how === 'commission' ? undefined : age);
      form.startNext();
    });
  }

  offer(() => [
    { label: 'Make this gun', keys: 'CmdOrCtrl+Enter', run: commit },
    { label: 'Suggest a name, maker, mark and motto', keys: 'N', run: () => suggest('name', 'maker', 'mark', 'motto') },
  ]);
</script>

{#snippet suggested(field: keyof Naming, placeholder?: string)}
  <Suggested
    label={capital(field)}
    {placeholder}
    bind:value={order[field]}
    error={errorFor(field)}
    onsuggest={() => suggest(field)}
  />
{/snippet}

<div class="bench">
  <section class="scroll stack pane" aria-label="Choices"><Choices {form} {built} {errorFor} /></section>

  <section class="scroll stack pane middle" aria-label="The gun">
    <div class="fields" style:--field="110px">
      {@render suggested('name', built?.patternName)}
      <TextField label="Alias for players" placeholder="None" bind:value={order.alias} error={errorFor('alias')} />
    </div>
    {#if built}
      <figure class="plate">
        <div class="drawing"><GunDrawing look={built.look} scaleBar label="Drawing of {built.gun.name}" /></div>
        <button class="quiet small faint odds" onclick={() => (showsOdds = true)}>
          <Icon name="planner" size={14} />Odds
        </button>
        <figcaption class="serif ellipsis">
          <b>{built.gun.name}</b>{#if built.gun.motto}<i class="faint">&ensp;“{built.gun.motto}”</i>{/if}
        </figcaption>
      </figure>
      <div class="figures"><Figures stats={built.stats} against="standard" /></div>
    {/if}
  </section>

  <section class="side" aria-label="The order">
    {#if built}
      <div class="scroll stack pane grow">
        <Maker {form} {built} {errorFor} />
        <h2 class="ruled minor">Inscription</h2>
        {@render suggested('maker', built.gun.maker)}
        {@render suggested('mark')}
        {@render suggested('motto')}
      </div>
      <div class="stack pane bill"><Bill {form} {built} {submission} oncommit={commit} /></div>
    {/if}
  </section>
</div>

{#if showsOdds && built}
  <Dialog title="The odds of {built.gun.name}" width={800} onclose={() => (showsOdds = false)}>
    <GunOdds gun={built.gun} />
  </Dialog>
{/if}

<style>
  .bench {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 258px minmax(0, 1fr) 290px;
    min-height: 0;
  }

  .middle {
    border-inline: 1px solid var(--line);
  }

  figure.plate {
    position: relative;
    display: flex;
    flex: 1 0 200px;
    flex-direction: column;
    gap: 4px;
    max-height: 460px;
    padding-bottom: 9px;
  }

  .drawing {
    flex: 1 1 0;
    min-height: 0;
  }

  .odds {
    position: absolute;
    right: 7px;
    bottom: 7px;
  }

  figcaption {
    padding-inline: 52px;
    font-size: 17px;
    text-align: center;
  }

  /* Room for every comparison, so that the drawing holds still while the DM chooses. */
  .figures {
    --stat: clamp(104px, 9.1vw, 116px);
    min-height: 256px;
  }

  h2 {
    margin-top: 4px;
  }

  .side {
    display: flex;
    flex-direction: column;
  }

  .bill {
    --gap: 8px;
    border-top: 3px double var(--line);
    background: var(--plate);
  }

  .bill :global(.callout) {
    flex-direction: column;
    align-items: stretch;
  }
</style>
