<script lang="ts">
  import type { Hull, Layout } from '../../shared/platforms';
  import PlatformDrawing from '../drawing/PlatformDrawing.svelte';
  import Check from '../ui/Check.svelte';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const { of, onadd, onclose }: { of: 'stronghold' | 'ship'; onadd: (id: string) => void; onclose: () => void } =
    $props();

  const layouts = query('strongholds.layouts', () => (of === 'ship' ? null : {}));
  const classes = query('ships.classes', () => (of === 'ship' ? {} : null));
  const starts = $derived([
    ...(layouts.value ?? []).map((one) => ({ ...one, aside: '' })),
    ...(classes.value ?? []).map((one) => ({
      ...one,
      aside: `Hull ${one.usualHull}, of ${one.leastHull}–${one.mostHull}`,
    })),
  ]);

  const submission = new Submission();
  let name = $state('');
  let foe = $state(false);
  let rolled = $state(false);
  let start = $derived<Hull | Layout>(of === 'ship' ? 'small-merchant' : 'castle');

  const add = (): Promise<void> =>
    of === 'ship'
      ? submission.run('ships.create', { name, foe, rolled, hull: start as Hull }, ({ id }) => onadd(id))
      : submission.run('strongholds.create', { name, foe, layout: start as Layout }, ({ id }) => onadd(id));
</script>

<Dialog title="New {of}" width={720} confirm="Add" onconfirm={add} {submission} {onclose}>
  <TextField label="Name" autofocus bind:value={name} error={submission.errorFor('name')} />
  <fieldset>
    <legend>{of === 'ship' ? 'Hull' : 'Start from'}</legend>
    <div class={['starts', of]}>
      {#each starts as { id, name, aside, look } (id)}
        <label class={{ selected: id === start }}>
          <span class="drawn"><PlatformDrawing {look} detail={of === 'ship' ? 'thumb' : 'full'} /></span>
          <span><input type="radio" name="start" value={id} bind:group={start} /> {name}</span>
          {#if aside}<span class="small faint">{aside}</span>{/if}
        </label>
      {/each}
    </div>
  </fieldset>
  {#snippet footer()}
    <Check label="Enemy" bind:checked={foe} />
    {#if of === 'ship'}<Check label="Roll her hull points" bind:checked={rolled} />{/if}
  {/snippet}
</Dialog>

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 6px;
  }

  .starts.ship {
    grid-template-columns: repeat(4, 1fr);
  }

  label {
    display: grid;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
    cursor: pointer;
  }

  label.selected {
    border-color: var(--brass);
  }

  input {
    vertical-align: -2px;
  }

  .drawn {
    height: clamp(90px, 17vh, 130px);
  }

  .ship .drawn {
    height: 84px;
  }
</style>
