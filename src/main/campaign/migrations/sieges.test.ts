import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultsIn } from '../../exchange/references';
import { testApp } from '../../testing';
import { upToDate } from '.';
import { atOnce } from '../../long-work';
import { FIXTURE } from './testing';

test('a battery that was aboard ship gets a ship, and its guns stand as they did', async () => {
  async function opened(aboard) {
    const { campaign } = JSON.parse(readFileSync(join(FIXTURE, 'karsk.linstock'), 'utf8'));
    campaign.fights[0].positions.forEach((position, index) => (position.aboard = aboard && index === 0));
    const news = [];
    const data = atOnce(upToDate(campaign, 1, (line) => news.push(line)));
    expect([...faultsIn(data)]).toEqual([]);
    return { news, ...(await (await testApp({ data })).call('fights.get', { id: data.fights[0].id })) };
  }
  const [ashore, afloat] = [await opened(false), await opened(true)];
  expect(ashore).toMatchObject({ platforms: [], today: 1, sea: 'breeze' });
  expect(afloat.platforms).toMatchObject([{ name: afloat.positions[0].name, look: { of: 'ship' } }]);
  expect(afloat.rows).toEqual(ashore.rows);
  expect(afloat.news.join()).toContain('now has a ship');
});
