<script lang="ts">
  import type { RuleSection } from '../../shared/contract/rules';
  import PowderPlaces from './PowderPlaces.svelte';
  import RuleRow from './RuleRow.svelte';

  const { section, powderPlaces }: { section: RuleSection; powderPlaces: string[] } = $props();
</script>

<section aria-label={section.title}>
  <h2 class="ruled">{section.title}</h2>
  {#if section.effects.length > 0}
    <dl class="callout" aria-live="polite">
      {#each section.effects as { label, text, standard } (label)}
        <div>
          <dt>{label}</dt>
          <dd>
            <b>{text}</b>
            {#if text !== standard}<span class="small faint">(by the book, {standard})</span>{/if}
          </dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#each section.rules as rule (rule.key)}
    <RuleRow {rule} />
    {#if rule.key === 'limits.powder' && rule.value === 'places'}<PowderPlaces places={powderPlaces} />{/if}
  {/each}
</section>

<style>
  h2 {
    margin-bottom: 6px;
  }

  /* It stays in sight while the section's numbers are changed. */
  dl {
    position: sticky;
    top: -14px;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0 26px;
    margin-bottom: 4px;
  }

  dt,
  dd {
    display: inline;
  }
</style>
