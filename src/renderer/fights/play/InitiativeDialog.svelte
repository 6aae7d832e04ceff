<script lang="ts">
  import { dieName } from '../../../shared/dice';
  import { given } from '../../../shared/lists';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const SIDES = { 'our side': 'Our d6', 'the foe': 'The enemy’s d6' };
  const faces = $state<Record<string, number | undefined>>({});
  const submission = new Submission();

  const roll = (): Promise<void> =>
    submission.run('fights.initiative', { id, dice: given(faces) as Record<string, number> }, onclose);
</script>

<Dialog title="Initiative" width={380} confirm="Roll" onconfirm={roll} {submission} {onclose}>
  <div class="fields">
    {#each Object.entries(SIDES) as [side, label] (side)}
      {const die = $derived(dieName(id, side))}
      <NumberField
        {label}
        optional
        placeholder="Rolled for you"
        error={submission.errorFor(`dice.${die}`)}
        bind:value={faces[die]}
      />
    {/each}
  </div>
</Dialog>
