import { onCampaignOpened } from '../ui/client.svelte';

/** Makes one for each id when first asked, and keeps it between screens until another campaign is opened. */
export function keptById<Value>(make: (id: string) => Value): (id: string) => Value {
  const kept = new Map<string, Value>();
  onCampaignOpened(() => kept.clear());
  return (id) => {
    const value = kept.get(id) ?? make(id);
    kept.set(id, value);
    return value;
  };
}
