<script lang="ts">
  import type { RuleListing } from '../../shared/contract/rules';
  import { ruleText } from '../../shared/rule';
  import { CHANGED_BY } from '../../shared/totals';
  import Check from '../ui/Check.svelte';
  import { act } from '../ui/client.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import Source from '../ui/Source.svelte';
  import { Submission } from '../ui/submission.svelte';
  import TextField from '../ui/TextField.svelte';

  const { rule }: { rule: RuleListing } = $props();
  const submission = new Submission();
  // Only a new value replaces what is in the field, so that a refused one stays to be mended.
  const value = $derived(rule.value);
  const field = $derived({
    // Many rules share a label, and differ in what they do.
    label: `${rule.label}. ${rule.help}`,
    bare: true,
    oncommit: (value: unknown) => submission.run('rules.set', { key: rule.key, value }),
  });

  $effect(() => {
    void value;
    submission.clear();
  });
</script>

<div class={['rule', { changed: rule.changed }]} data-rule={rule.key}>
  <div>
    <b>{rule.label}</b>
    <span class="faint">{rule.help}</span>
  </div>
  {#if rule.input.type === 'switch'}
    <Check {...field} checked={value === true} />
  {:else if rule.input.type === 'choice'}
    <SelectField {...field} options={rule.input.options} value={String(value)} />
  {:else if rule.input.type === 'dice'}
    <div class="short"><TextField {...field} value={String(value)} error={submission.error?.message} /></div>
  {:else}
    <div class="short">
      <NumberField {...field} value={Number(value)} unit={rule.input.unit} error={submission.error?.message} />
    </div>
  {/if}
  <div class="small">
    {#if rule.changed}<p><Source of={{ kind: 'house', source: CHANGED_BY.campaign }} spelled /></p>{/if}
    <Source of={rule} spelled />
    {#if value === rule.standard}
      <span class="faint">· {ruleText(rule, rule.standard)}</span>
    {:else}
      <button class="link" onclick={() => act('rules.reset', { key: rule.key })}>
        Reset to {ruleText(rule, rule.standard)}
      </button>
    {/if}
  </div>
</div>

<style>
  .rule {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 160px clamp(140px, 100vw - 960px, 200px);
    align-items: center;
    gap: 16px;
    min-height: 37px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
  }

  .changed {
    background: var(--plate);
    box-shadow: inset 3px 0 var(--brass-bright);
  }

  b {
    margin-right: 4px;
  }

  .changed b,
  .changed :global(:is(input, select)) {
    color: var(--brass);
    font-weight: 600;
  }

  .short :global(.field input) {
    flex: none;
    width: 78px;
  }
</style>
