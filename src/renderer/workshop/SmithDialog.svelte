<script lang="ts">
  import { untrack } from 'svelte';
  import type { SmithTerms, SmithView } from '../../shared/contract/smiths';
  import { DEMAND, SKILL, TEMPER } from '../../shared/labels';
  import { gold } from '../../shared/units';
  import Check from '../ui/Check.svelte';
  import { act, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import StatGrid from '../ui/StatGrid.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { freshSeed } from './seeds';
  import Suggested from './Suggested.svelte';

  /** Hires a smith, or edits the one given. */
  const { smith, ondone, onclose }: { smith?: SmithView; ondone: (id: string) => void; onclose: () => void } = $props();

  const given = untrack(() => smith);
  const terms = $state<SmithTerms>({
    name: '',
    skill: 'journeyman',
    temper: 'steady',
    demand: 'usual',
    manner: '',
    scheme: '',
    standardCalibers: false,
    ...given,
    wageGp: given?.wageCp == null ? undefined : gold(given.wageCp),
  });
  const quote = query('smiths.quote', () => $state.snapshot(terms));
  const submission = new Submission();

  type SuggestedField = 'name' | 'manner' | 'scheme';
  function suggest(fields: SuggestedField[], replace = true): Promise<void> {
    return act('smiths.suggest', { seed: freshSeed() }, (sketch) => {
      for (const field of fields) if (replace || !terms[field]) terms[field] = sketch[field];
    });
  }
  if (!given) void suggest(['name', 'manner', 'scheme'], false);

  function finish({ id }: { id: string }): void {
    ondone(id);
    onclose();
  }
</script>

{#snippet suggested(field: SuggestedField, label: string)}
  <Suggested {label} bind:value={terms[field]} error={submission.errorFor(field)} onsuggest={() => suggest([field])} />
{/snippet}

<Dialog
  title={given ? `Edit ${given.name}` : 'Hire a gunsmith'}
  confirm={given ? 'Save' : 'Hire'}
  width={620}
  {submission}
  {onclose}
  onconfirm={() =>
    given
      ? submission.run('smiths.change', { ...terms, id: given.id }, finish)
      : submission.run('smiths.hire', terms, finish)}
>
  <div class="fields">
    {@render suggested('name', 'Name')}
    <Segmented label="Skill" options={SKILL} bind:value={terms.skill} />
  </div>
  <div class="fields">
    <SelectField label="Temper" options={TEMPER} bind:value={terms.temper} />
    <SelectField label="Demand" options={DEMAND} bind:value={terms.demand} />
    <NumberField
      label="Or an agreed fee"
      unit="gp a month"
      optional
      bind:value={terms.wageGp}
      error={submission.errorFor('wageGp') ?? quote.errorFor('wageGp')}
    />
  </div>
  {@render suggested('manner', 'Manner')}
  {@render suggested('scheme', 'Pet scheme')}
  <Check
    label="Keeps standard calibers"
    hint="Individual guns from this bench take common shot."
    bind:checked={terms.standardCalibers}
  />
  {#if quote.value}<div class="sheet" style:--stat="160px"><StatGrid stats={quote.value} /></div>{/if}
  <p class="small faint">The trade is closely kept: player characters cannot learn it.</p>
</Dialog>
