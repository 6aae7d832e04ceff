<script lang="ts">
  import type { InputOf } from '../../shared/contract';
  import Dialog from '../ui/Dialog.svelte';
  import GunPicker from '../ui/GunPicker.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import PatternField from '../ui/PatternField.svelte';
  import { act } from '../ui/client.svelte';
  import { Submission } from '../ui/submission.svelte';

  interface Props {
    title: string;
    foe: boolean;
    place: Pick<InputOf<'strongholds.mount'>, 'id' | 'partId'> | Pick<InputOf<'ships.mount'>, 'id' | 'side'>;
    onclose: () => void;
  }

  const { title, foe, place, onclose }: Props = $props();
  const name = $derived('side' in place ? 'ships.mount' : 'strongholds.mount');
  const submission = new Submission();
  let picking = $state(false);
  let patternId = $state('saker');
  let count = $state(1);

  // It closes first, so that a warning's toast is not left behind it.
  function pick(gunIds: string[]): void {
    void act(name, { ...place, gunIds });
    onclose();
  }
</script>

{#if picking}
  <GunPicker {title} confirm="Mount" multiple among={foe ? {} : { foe: false }} onpick={pick} {onclose} />
{:else}
  <Dialog
    {title}
    width={500}
    confirm="Mount new guns"
    onconfirm={() => submission.run(name, { ...place, add: { patternId, count } }, onclose)}
    {submission}
    {onclose}
  >
    <div class="fields">
      <PatternField bind:value={patternId} />
      <NumberField label="How many" bind:value={count} error={submission.errorFor('add.count')} />
    </div>
    {#snippet footer()}
      <button type="button" onclick={() => (picking = true)}>From the armory…</button>
    {/snippet}
  </Dialog>
{/if}
