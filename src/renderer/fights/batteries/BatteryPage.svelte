<script lang="ts">
  import type { InputOf } from '../../../shared/contract';
  import { count, number } from '../../../shared/format';
  import StockDialog from '../../stores/StockDialog.svelte';
  import Check from '../../ui/Check.svelte';
  import { act, call, query } from '../../ui/client.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Explained from '../../ui/Explained.svelte';
  import GunPicker from '../../ui/GunPicker.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { go } from '../../ui/navigation.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import StatGrid from '../../ui/StatGrid.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Word from '../../ui/Word.svelte';
  import AccidentDialog from '../shots/AccidentDialog.svelte';
  import CrewDialog from './CrewDialog.svelte';
  import Men from './Men.svelte';
  import Thumb from '../../drawing/Thumb.svelte';

  const { id }: { id: string } = $props();
  const battery = query('batteries.get', () => ({ id }));
  let dialog = $state<'add' | 'stock' | 'accident'>();
  const onclose = (): void => (dialog = editing = undefined);
  /** The gun whose crew is being changed, or `all`. */
  let editing = $state<string>();

  const man = (change: Omit<InputOf<'batteries.man'>, 'id'>): Promise<void> => act('batteries.man', { id, ...change });
</script>

{#if battery.value}
  {const { name, foe, stats, posts } = $derived(battery.value)}
  {const counted = $derived(posts.some(({ shotsLeft }) => shotsLeft !== null))}
  <div class="stack page">
    <div class="row">
      <div class="grow">
        <SavedField
          label="Battery’s name"
          bare
          heading
          value={name}
          save={(name) => call('batteries.edit', { id, name })}
        />
      </div>
      <Check
        label="Enemy"
        checked={foe}
        oncommit={(foe) =>
          act('batteries.edit', { id, foe }, () => foe && toast('Its guns are Unknown to the players until seen.'))}
      />
      <button onclick={() => (dialog = 'add')}>Add guns</button>
      <Menu
        label="Man every gun"
        items={[
          { label: 'With its full crew', run: () => man({ men: 'most' }) },
          { label: 'With its least crew', run: () => man({ men: 'least' }) },
          { label: 'With a full, experienced crew', run: () => man({ men: 'most', experienced: true }) },
          { label: 'Set green crews to drill', run: () => man({ drilling: true }) },
          { label: 'Chiefs, pay and loads…', run: () => (editing = 'all') },
        ]}
      />
      <Menu
        label="More for this battery"
        compact
        items={[
          ...(counted ? [{ label: 'Stock shots…', run: () => (dialog = 'stock') }] : []),
          { label: 'Powder accident…', run: () => (dialog = 'accident') },
          { label: 'Print its roster or cards', run: () => go('print', { batteryId: id }) },
          { label: 'Disband', run: () => act('batteries.remove', { id }) },
        ]}
      />
    </div>
    {#if posts.length}
      <div style:--stat="104px"><StatGrid {stats} /></div>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <th class="gun">Gun</th>
              <th class="centred">Men</th>
              <th class="number">Chief</th>
              <th><Word term="experienced" /></th>
              <th class="number">Reload</th>
              <th class="number"><Word term="burst" /></th>
              {#if counted}<th class="number">Shots</th>{/if}
              <th><span class="visually-hidden">Actions</span></th>
            </tr>
          </thead>
          <tbody>
            {#each posts as gun (gun.gunId)}
              {const { gunId, crew } = $derived(gun)}
              <tr>
                <th scope="row" class="gun">
                  <div class="row">
                    <Thumb look={gun.look} />
                    <div class="grow">
                      <div class="serif ellipsis name" title={gun.name}>{gun.name}</div>
                      <div class="small faint ellipsis">
                        {#if gun.unfit}<span class="danger">{gun.unfit}.</span>{/if}
                        {gun.patternName}, crew {gun.leastCrew}{gun.mostCrew > gun.leastCrew
                          ? `–${gun.mostCrew}`
                          : ''}{gun.loadText && `. ${gun.loadText}`}
                      </div>
                    </div>
                  </div>
                </th>
                <td>
                  <Men batteryId={id} {gunId} name={gun.name} men={crew.men} least={gun.unfit ? 0 : gun.leastCrew} />
                </td>
                <td class="number"><div class="ellipsis chief">{gun.aimedBy ?? `Level ${crew.chiefLevel}`}</div></td>
                <td>
                  <div class="row">
                    <Check
                      label="The crew of {gun.name} is experienced"
                      bare
                      checked={gun.experienced}
                      oncommit={(experienced) => man({ gunIds: [gunId], experienced })}
                    />
                    <span class="small faint progress">{gun.progress}</span>
                  </div>
                </td>
                <td class={['number', { danger: gun.reload === null }]}>
                  {#if !gun.unfit}{gun.reload === null
                      ? 'Cannot load'
                      : count(Math.round(gun.reload * 100) / 100, 'round')}{/if}
                </td>
                <td class="number">
                  {#if !gun.unfit}<Explained
                      label="Chance of bursting"
                      text="{gun.burst.value}%"
                      terms={gun.burst.terms}
                    />{/if}
                </td>
                {#if counted}<td class="number">
                    {gun.shotsLeft === null || gun.unfit ? '' : number(gun.shotsLeft)}
                  </td>{/if}
                <td class="number">
                  <IconButton icon="edit" label="Crew and load of {gun.name}" onclick={() => (editing = gunId)} />
                  <IconButton
                    icon="close"
                    label="Take {gun.name} out"
                    onclick={() => act('batteries.removeGuns', { id, gunIds: [gunId] })}
                  />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:else}
      <Empty title="No guns stand here" text="Add some from the armory, and each will come with its least crew." />
    {/if}
  </div>

  {#if dialog === 'stock'}
    <StockDialog batteryId={id} {onclose} />
  {:else if dialog === 'accident'}
    <AccidentDialog {onclose} />
  {:else if dialog === 'add'}
    <GunPicker
      title="Add guns to {name}"
      confirm="Add"
      multiple
      among={{ foe: foe ? undefined : false, mounted: false }}
      onpick={(gunIds) => act('batteries.addGuns', { id, gunIds }, onclose)}
      {onclose}
    />
  {:else if editing && posts.length}
    <CrewDialog batteryId={id} posts={posts.filter(({ gunId }) => editing === 'all' || gunId === editing)} {onclose} />
  {/if}
{/if}

<style>
  .page {
    gap: 14px;
    min-height: 0;
    padding: 12px 20px 0;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);
  }

  .gun {
    width: 100%;
    max-width: 0;
    padding-left: 0;
  }

  .name {
    font-size: 16px;
    line-height: 1.2;
  }

  .centred {
    text-align: center;
  }

  .chief {
    max-width: 110px;
  }

  .progress {
    white-space: nowrap;
  }
</style>
