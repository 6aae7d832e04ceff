export const CALL_CHANNEL = 'linstock:call';
export const EVENT_CHANNEL = 'linstock:event';
export const SCENE_CHANNEL = 'linstock:scene';
