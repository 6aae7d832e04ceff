<script lang="ts" module>
  export const ENTRIES = {
    deposit: { title: 'Deposit', confirm: 'Deposit', legend: 'Coins in' },
    withdraw: { title: 'Withdraw', confirm: 'Withdraw', legend: 'Coins out' },
    correct: { title: 'Correct the treasury', confirm: 'Correct', legend: 'What it really holds' },
  };
</script>

<script lang="ts">
  import { COINS, type Coin } from '../../shared/contract/treasury';
  import { coin } from '../../shared/format';
  import { query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const NAMES: Record<Coin, string> = { pp: 'Platinum', gp: 'Gold', ep: 'Electrum', sp: 'Silver', cp: 'Copper' };

  const { kind, onclose }: { kind: keyof typeof ENTRIES; onclose: () => void } = $props();
  const coins = $state<Partial<Record<Coin, number>>>({});
  let note = $state('');
  const submission = new Submission();
  const worth = query('treasury.count', () => ({ coins: { ...coins } }), []);
  const errors = $derived(COINS.map((name) => submission.errorFor(`coins.${name}`)));
</script>

<Dialog
  title={ENTRIES[kind].title}
  width={560}
  confirm={ENTRIES[kind].confirm}
  {submission}
  {onclose}
  onconfirm={() => submission.run('treasury.enter', { kind, coins, note }, onclose)}
>
  <fieldset class="fields">
    <legend class="visually-hidden">{ENTRIES[kind].legend}</legend>
    {#each COINS as name, index (name)}
      <NumberField
        optional
        label={NAMES[name]}
        unit={name}
        autofocus={name === 'gp'}
        bind:value={coins[name]}
        error={errors[index]}
      />
    {/each}
  </fieldset>
  <TextField label="Note" hint="For your eyes only." bind:value={note} error={submission.errorFor('note')} />
  {#snippet footer()}
    {#if worth.value && !worth.error}<span class="prose">{ENTRIES[kind].legend}: {coin(worth.value.cp)}</span>{/if}
  {/snippet}
</Dialog>

<style>
  fieldset {
    --field: 84px;
  }
</style>
