import type { Display, Rectangle } from 'electron';

export interface Place {
  /** When it is not full screen. They also say which display it is on. */
  bounds: Rectangle;
  fullScreen: boolean;
  /** How many were plugged in. */
  displays: number;
}

type Screen = Pick<Display, 'id' | 'workArea'>;

const USUAL = { width: 960, height: 540 };

function holds({ workArea: area }: Screen, { x, y, width, height }: Rectangle): boolean {
  const [across, down] = [x + width / 2 - area.x, y + height / 2 - area.y];
  return across >= 0 && across < area.width && down >= 0 && down < area.height;
}

function centredOn({ workArea: area }: Screen): Rectangle {
  const [width, height] = [Math.min(USUAL.width, area.width), Math.min(USUAL.height, area.height)];
  const [x, y] = [area.x + Math.round((area.width - width) / 2), area.y + Math.round((area.height - height) / 2)];
  return { x, y, width, height };
}

/** Where it last was, if the displays are as they were, and otherwise all over another display. It never fills the DM's. */
export function playersPlace(displays: Screen[], dms: Screen, last?: Place): Place {
  const before = last?.displays === displays.length && displays.find((display) => holds(display, last.bounds));
  if (before && !(last.fullScreen && before.id === dms.id)) return last;
  const other = displays.findLast(({ id }) => id !== dms.id);
  return { bounds: centredOn(other ?? dms), fullScreen: !!other, displays: displays.length };
}
