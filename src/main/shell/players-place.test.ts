import { expect, test } from 'vitest';
import { playersPlace } from './players-place';

const laptop = { id: 1, workArea: { x: 0, y: 0, width: 1440, height: 900 } };
const television = { id: 2, workArea: { x: -1920, y: 0, width: 1920, height: 1080 } };
const both = [laptop, television];
const onLaptop = { bounds: { x: 240, y: 180, width: 960, height: 540 }, fullScreen: false, displays: 1 };
const onTelevision = { bounds: { x: -1440, y: 270, width: 960, height: 540 }, fullScreen: true, displays: 2 };

test('the players’ window fills a second display when there is one, and is a window when there is not', () => {
  expect(playersPlace([laptop], laptop)).toEqual(onLaptop);
  expect(playersPlace(both, laptop)).toEqual(onTelevision);
  expect(playersPlace(both, laptop, onLaptop)).toEqual(onTelevision);
  expect(playersPlace([laptop], laptop, onTelevision)).toEqual(onLaptop);
});

test('it goes back to where the DM left it, unless that is gone or would cover the DM’s window', () => {
  const shared = { bounds: { x: 5, y: 5, width: 700, height: 400 }, fullScreen: false, displays: 2 };
  expect(playersPlace(both, laptop, shared)).toEqual(shared);
  expect(playersPlace(both, laptop, { ...shared, bounds: { ...shared.bounds, x: 5000 } })).toEqual(onTelevision);
  expect(playersPlace(both, television, onTelevision)).toEqual({ ...onLaptop, fullScreen: true, displays: 2 });
});
