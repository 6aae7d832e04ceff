const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

/** Foundry makes rolls and links of `[[…]]` and `@UUID[…]`, even from entities, and Obsidian links. A word joiner stops both, unseen. */
export const withoutLinks = (text: string): string => text.replace(/(?<=[[\w])\[/g, '\u2060[');
