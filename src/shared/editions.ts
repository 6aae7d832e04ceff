/** The games in whose terms a gun can be handed out. Play stays 1st edition. */
export const EDITIONS = { adnd: 'AD&D', ose: 'Old-School Essentials', dnd5e: '5e' } as const;
export type Edition = keyof typeof EDITIONS;

/** By Foundry's own ids for them. */
export const FOUNDRY_SYSTEMS = ['ose', 'dnd5e'] as const satisfies Edition[];
export type FoundrySystem = (typeof FOUNDRY_SYSTEMS)[number];
