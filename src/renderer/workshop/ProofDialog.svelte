<script lang="ts">
  import { dieName } from '../../shared/dice';
  import { count } from '../../shared/format';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { GLOSSARY } from '../ui/glossary';
  import NumberField from '../ui/NumberField.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { gunIds, onclose }: { gunIds: string[]; onclose: () => void } = $props();
  const only = $derived(gunIds.length === 1 ? gunIds[0] : undefined);
  const risk = query('care.proofRisk', () => (only ? { id: only } : null));
  const die = $derived(dieName(only ?? '', 'burst'));
  let face = $state<number>();
  const submission = new Submission();

  const fire = (): Promise<void> =>
    submission.run(
      'care.proof',
      { gunIds, dice: face === undefined ? undefined : { [die]: face } },
      ({ text, burst }) => {
        toast(text, burst ? 'danger' : 'info');
        onclose();
      },
    );
</script>

<Dialog
  title="Proof-fire {count(gunIds.length, 'gun')}"
  confirm="Light the train"
  {submission}
  {onclose}
  onconfirm={fire}
>
  <p>{GLOSSARY.proof}</p>
  {#if only}
    <div class="fields">
      <div>
        {#if risk.value}<StatGrid stats={[risk.value]} />{/if}
      </div>
      <NumberField
        label="Your own d100"
        optional
        autofocus
        placeholder="Rolled for you"
        bind:value={face}
        error={submission.errorFor(`dice.${die}`)}
      />
    </div>
  {/if}
</Dialog>
