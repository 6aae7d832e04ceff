<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FORCE, type Force } from '../../../shared/contract/encounters';
  import { number } from '../../../shared/format';
  import Creatures from '../../drawing/field/Creatures.svelte';
  import { query } from '../../ui/client.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { Submission } from '../../ui/submission.svelte';

  interface Props {
    value: string;
    label?: string;
    error?: string;
    autofocus?: boolean;
    /** Draws them in the party's colors. */
    friendly?: boolean;
    /** A preset has written the line. */
    onpreset?: (force: Force) => void;
    /** Fields that follow it on its row. */
    children?: Snippet;
  }

  let { value = $bindable(), label = 'Enemies', error, autofocus, friendly, onpreset, children }: Props = $props();
  const MOST_DRAWN = 4;
  const preview = query('encounters.preview', () => ({ foes: value }), ['patterns', 'singles']);
  const presetting = new Submission();
  let size = $state(12);
  let force = $state<Force>();
  let line = $state<HTMLElement>();

  const problems = $derived(preview.error ? [preview.error.message] : (preview.value?.problems ?? []));

  function preset(chosen: Force): Promise<void> {
    force = chosen;
    return presetting.run('encounters.preset', { force, size }, ({ foes }) => {
      value = foes;
      onpreset?.(chosen);
    });
  }

  /** It grows with a long line, but Enter sends it as from any other field. */
  function enter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<div class="stack">
  <div class="row line">
    <div class="grow">
      <!-- What was not understood is named below already. -->
      <Field {label} error={problems.length ? undefined : error}>
        {#snippet control(named)}
          <textarea
            {...named}
            {...{ autofocus }}
            {@attach (field) => void (autofocus && field.focus())}
            aria-invalid={!!error}
            rows="1"
            spellcheck="false"
            placeholder="6 bandits, arquebus; captain, 2 flintlock pistols"
            onkeydown={enter}
            oninput={() => (force = undefined)}
            bind:value
            bind:this={line}></textarea>
        {/snippet}
      </Field>
    </div>
    {@render children?.()}
  </div>

  <div class="row wrap presets" role="group" aria-label="Presets">
    {#each Object.keys(FORCE) as Force[] as one (one)}
      <button
        type="button"
        class={['small', { selected: one === force }]}
        onclick={() => preset(one).then(() => line?.focus())}
      >
        {FORCE[one]}
      </button>
    {/each}
    <span class="faint">of</span>
    <div
      class="size"
      role="presentation"
      onkeydown={(event) => event.key === 'Enter' && (event.preventDefault(), force && preset(force))}
    >
      <NumberField label="How many" bare bind:value={size} oncommit={() => force && preset(force)} />
    </div>
    {#if presetting.error}<span class="small danger" role="alert">{presetting.error.message}</span>{/if}
  </div>

  <div class="sheet understood" role="status" aria-label="Understood">
    {#each preview.value?.groups ?? [] as { name, count, guns, figures, assumed, likeness, arm }, index (index)}
      {const drawn = $derived(Math.min(count, MOST_DRAWN))}
      <div class="row group">
        <div class="rank"><Creatures {likeness} {arm} foe={!friendly} {drawn} standing={drawn} /></div>
        <div class="grow breaks">
          <span class="serif name">{count > 1 ? `${number(count)} × ` : ''}{name}</span>
          <span class={{ faint: !guns.length }}>{guns.join(', ') || 'No gun'}</span>
          <p class="small faint">
            {figures.join(' · ')}{#if assumed}<span class="badge brass">Taken for a common man: add HD or hp</span>{/if}
          </p>
        </div>
      </div>
    {:else}
      {#if !problems.length}
        <p class="faint">
          Type who they are and what each carries, with a semicolon between groups. Add any figure that differs, as in
          <i>3 gnolls, HD 2, AC 5, blunderbuss, 4 shots, hidden</i>.
        </p>
      {/if}
    {/each}
    {#each problems.slice(0, 5) as problem, index (index)}<p class="danger breaks">{problem}</p>{/each}
  </div>
</div>

<style>
  .line {
    align-items: start;
  }

  textarea {
    min-height: 28px;
  }

  .presets {
    --gap: 6px;
  }

  .size {
    width: 54px;
  }

  .understood {
    display: grid;
    align-content: center;
    gap: 4px;
    min-height: 64px;
    padding-block: 8px;
  }

  .group {
    --gap: 14px;
  }

  .rank {
    flex: none;
    width: 64px;
    height: 46px;
  }

  .name {
    margin-right: 6px;
    font-size: 16px;
    font-weight: 600;
  }

  .badge {
    margin-left: 8px;
    color: var(--ink);
  }
</style>
