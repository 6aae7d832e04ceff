<script lang="ts">
  import { capital } from '../../shared/format';
  import { STAGE } from '../../shared/labels';
  import { STAGES, type Stage } from '../../shared/terms';
  import { act } from '../ui/client.svelte';
  import { STAGE_GIVES } from '../ui/glossary';
  import Keys from '../ui/Keys.svelte';
  import StageMark from '../ui/StageMark.svelte';
  import { stageKey } from './stages';

  /** `now` is null where the guns differ. */
  const { ids, now }: { ids: string[]; now: Stage | null } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>What the players get{now ? '' : ' (various)'}</legend>
  <div class="stages">
    {#each STAGES as stage (stage)}
      <label>
        <input
          type="radio"
          class="covering"
          {name}
          aria-label={STAGE[stage]}
          aria-describedby="{name}-{stage}"
          checked={stage === now}
          onchange={() => act('guns.reveal', { ids, stage })}
        />
        <span class="row">
          <span class="row brass"><StageMark {stage} /></span>
          <span class="serif grow">{STAGE[stage]}</span>
          <Keys keys={stageKey(stage)} />
        </span>
        <span id="{name}-{stage}" class="small faint">{capital(STAGE_GIVES[stage])}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .stages {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 1px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--line);
  }

  label {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 4px 9px 7px;
    background: var(--plate);
  }

  label:hover,
  label:has(:checked) {
    background: var(--brass-wash);
  }

  label:has(:checked) {
    box-shadow: inset 0 -2px var(--brass);
  }

  label:has(:focus-visible) {
    z-index: 1;
    outline: 2px solid var(--brass);
  }

  .row {
    gap: 5px;
  }

  .serif {
    font-size: 16px;
  }
</style>
