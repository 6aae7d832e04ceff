<script lang="ts">
  import type { CareKind } from '../../shared/terms';
  import { offer, type Offer } from '../ui/actions.svelte';
  import { act, query } from '../ui/client.svelte';
  import Keys from '../ui/Keys.svelte';
  import Menu from '../ui/Menu.svelte';
  import { go } from '../ui/navigation.svelte';
  import { toast } from '../ui/toasts.svelte';
  import CareDialog from './CareDialog.svelte';
  import ProofDialog from './ProofDialog.svelte';
  import RollsDialog from './RollsDialog.svelte';

  const { gunIds, engine = false }: { gunIds: string[]; engine?: boolean } = $props();
  const smiths = query('smiths.list', () => ({}), ['smiths']);
  let showing = $state<CareKind | 'proof' | 'rolls'>();

  const close = (): undefined => (showing = undefined);
  const tell = ({ text }: { text: string }): unknown => toast(text);
  /** With one gun and no smith to choose, there is nothing to ask. */
  const asks = $derived(gunIds.length > 1 || !!smiths.value?.length);
  const work = (kind: CareKind): unknown => (asks ? (showing = kind) : act('care.order', { kind, gunIds }, tell));

  const service: Offer = $derived({ label: asks ? 'Service…' : 'Service', keys: 'S', run: () => work('service') });
  const forAny: Offer[] = [
    { label: 'Refit…', run: () => (showing = 'refit') },
    { label: 'Age…', run: () => go('workshop', { tab: 'age', gunIds }) },
  ];
  const forGuns: Offer[] = $derived([
    { label: asks ? 'Examine for flaws…' : 'Examine for flaws', run: () => work('examine') },
    { label: 'Test-fire…', run: () => (showing = 'proof') },
    { label: 'Clean', run: () => act('care.clean', { gunIds }, tell) },
    ...forAny,
    ...(gunIds.length === 1 ? [{ label: 'Set or reroll its quirks…', run: () => (showing = 'rolls') }] : []),
  ]);
  offer(() => (engine ? forAny : [service, ...forGuns]));
</script>

{#if !engine}<button type="button" onclick={service.run}>{service.label}<Keys keys={service.keys} /></button>{/if}
<Menu label="Care" items={engine ? forAny : forGuns} />

{#if showing === 'proof'}
  <ProofDialog {gunIds} onclose={close} />
{:else if showing === 'rolls'}
  <RollsDialog gunId={gunIds[0] ?? ''} onclose={close} />
{:else if showing}
  <CareDialog kind={showing} {gunIds} onclose={close} />
{/if}
