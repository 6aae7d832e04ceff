<script lang="ts">
  import { count } from '../../shared/format';
  import type { Audience } from '../../shared/terms';
  import FieldDrawing from '../drawing/field/FieldDrawing.svelte';
  import { act, query } from '../ui/client.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Aloud from './shots/Aloud.svelte';
  import Outcome from './shots/Outcome.svelte';
  import Loot from './Loot.svelte';
  import { piecesOf } from './play/pieces';

  const PAGE = 100;

  const { id }: { id: string } = $props();
  const fight = query('fights.get', () => ({ id }));
  const record = query('fights.record', () => ({ id }));
  let shown = $state(PAGE);
  let openEntry = $state<string>();
  const lines = $derived(record.value ?? []);

  function copy(audience: Audience): void {
    void act('fights.markdown', { id, audience }, (text) =>
      act('clipboard.copy', { text }, () =>
        toast(`The ${audience === 'dm' ? 'DM’s' : 'players’'} record is copied as Markdown.`),
      ),
    );
  }
</script>

{#if fight.value}
  {const { name, day, place, running, report, spoils, combatants } = $derived(fight.value)}
  <!-- How a stronghold or a ship looked is on its own record, which has moved on since. -->
  {const drawn = $derived(!running && !combatants.some(({ kind }) => kind === 'part' || kind === 'ship'))}
  <article class={['stack', { 'scroll padded': !running }]}>
    <div class="row">
      <div class="grow">
        {#if !running}<h2>{name}</h2>{/if}
        <p class="faint">Day {day}{place && `, ${place}`}</p>
      </div>
      <button type="button" onclick={() => copy('players')}>Copy for players</button>
      <button type="button" onclick={() => copy('dm')}>Copy for the DM</button>
      {#if !running}
        <Menu
          label="More for this fight"
          compact
          items={[{ label: 'Remove from this list', run: () => act('fights.remove', { id }) }]}
        />
      {/if}
    </div>
    {#if spoils.length}<Loot {id} {spoils} />{/if}
    {#if drawn}<div class="plate"><FieldDrawing pieces={piecesOf(fight.value)} /></div>{/if}
    <dl>
      {#each report as { label, text } (label)}
        <div>
          <dt class="caption">{label}</dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
    {#if lines.length}<h3 class="ruled">Record</h3>{/if}
    {#each lines.slice(0, shown) as { entryId, text, secret } (entryId)}
      <div class="row line">
        <div class="grow"><Aloud {text} {secret} /></div>
        {#if secret}<IconButton icon="die" label="Every die and modifier" onclick={() => (openEntry = entryId)} />{/if}
      </div>
    {/each}
    {#if lines.length > shown}
      <button type="button" onclick={() => (shown += PAGE)}>Show more of the {count(lines.length, 'line')}</button>
    {/if}
  </article>
{/if}

{#if openEntry}
  <Dialog title="Every die and modifier" width={760} onclose={() => (openEntry = undefined)}>
    <Outcome entryId={openEntry} />
  </Dialog>
{/if}

<style>
  article {
    gap: 14px;
  }

  article > :global(*) {
    flex: none;
  }

  h2 {
    font-size: 27px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 10px 16px;
  }

  /* What the foe spent is the longest. */
  dl > :last-child:nth-child(4n + 1) {
    grid-column: 1 / -1;
  }

  dd {
    max-height: 90px;
    overflow: auto;
    font-size: 16px;
    overflow-wrap: anywhere;
  }

  .plate {
    height: 170px;
    padding: 8px 16px;
  }

  .line {
    align-items: start;
  }
</style>
