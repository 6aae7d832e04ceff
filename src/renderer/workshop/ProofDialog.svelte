<script lang="ts">
  import { dieName } from '../../shared/dice';
  import { faceOf } from '../../shared/faces';
  import { count } from '../../shared/format';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { GLOSSARY } from '../ui/glossary';
  import StatGrid from '../ui/StatGrid.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { gunIds, onclose }: { gunIds: string[]; onclose: () => void } = $props();
  const quoted = query('care.proofQuote', () => ({ gunIds }));
  const quote = $derived(quoted.value);
  const die = $derived(dieName(quote?.lone?.id ?? '', 'burst'));
  let typed = $state('');
  const face = $derived(faceOf(typed, 100));
  const submission = new Submission();

  const fire = (): Promise<void> =>
    submission.run(
      'care.proof',
      { gunIds, dice: face === undefined ? undefined : { [die]: face ?? NaN } },
      ({ text, burst }) => {
        toast(text, burst ? 'danger' : 'info');
        onclose();
      },
    );
</script>

{#if quote || quoted.error}
  <Dialog
    title={quote ? `Test-fire ${quote.lone?.name ?? count(quote.count, 'gun')}` : 'Test-fire'}
    disabled={!quote}
    confirm="Fire the test shot"
    {submission}
    {onclose}
    onconfirm={fire}
  >
    <p>{GLOSSARY.proof}</p>
    {#if quote?.lone}
      <div class="fields">
        <div>
          <StatGrid stats={[quote.lone.risk]} />
        </div>
        <TextField
          label="Your own d100"
          autofocus
          placeholder="Rolled for you"
          bind:value={typed}
          error={submission.errorFor(`dice.${die}`) && `A d100 cannot show ${typed}.`}
        />
      </div>
    {/if}
    {#if !quote || quote.leftOut}<p class="callout">{quote?.leftOut ?? quoted.error?.message}</p>{/if}
  </Dialog>
{/if}
