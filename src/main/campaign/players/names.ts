import { capital, fold } from '../../../shared/format';
import { groupBy } from '../../../shared/lists';
import type { Gun } from '../../../shared/model/gun';
import type { Audience, Stage } from '../../../shared/terms';
import { weaponKind, type WeaponKind } from '../../../shared/weapon-kinds';
import { lookOf } from '../../rules/look';
import { strangeDescription, strangeName } from '../../rules/lore/strange';
import { specOf, type Campaign } from '../campaign';
import { hasArticle } from '../../rules/firing/subjects';

export type StageOf = (gun: Gun) => Stage;

/** What one reader calls each gun. A gun that is Unknown is named as it will be once it is Seen. */
export class GunNames {
  private numbers?: Map<string, number>;

  constructor(
    readonly campaign: Campaign,
    readonly audience: Audience,
    readonly stageOf: StageOf = (gun) => gun.stage,
  ) {}

  /** Empty where the reader knows its true name. */
  aliasOf(gun: Gun): string {
    if (this.audience === 'dm') return '';
    return gun.alias || (this.stageOf(gun) === 'known' ? '' : strangeName(lookOf(specOf(this.campaign, gun))));
  }

  /** Guns that share an alias are numbered, among those that the players know of. */
  private numberOf(gun: Gun): string {
    if (!this.numbers) {
      const aliased = this.campaign.guns.all().filter((one) => this.stageOf(one) !== 'unknown' && this.aliasOf(one));
      const shared = [...groupBy(aliased, (one) => fold(this.aliasOf(one))).values()].filter((like) => like.length > 1);
      this.numbers = new Map(shared.flatMap((like) => like.map(({ id }, at) => [id, at + 1])));
    }
    return this.numbers.has(gun.id) ? ` ${this.numbers.get(gun.id)}` : '';
  }

  /** At the head of a card or a row: `Thunder wand 2`. */
  title(gun: Gun): string {
    const alias = this.aliasOf(gun);
    return alias ? capital(alias) + this.numberOf(gun) : gun.name;
  }

  /** Within a written sentence: `the thunder wand 2`. */
  written(gun: Gun): string {
    return this.aliasOf(gun) ? this.spoken(gun) + this.numberOf(gun) : gun.name;
  }

  /** To read aloud: `the saker`, `the thunder wand`, `Old Margery`. */
  spoken(gun: Gun): string {
    const alias = this.aliasOf(gun);
    if (hasArticle(alias)) return alias.charAt(0).toLowerCase() + alias.slice(1);
    if (alias) return alias === alias.toLowerCase() ? `the ${alias}` : alias;
    const pattern = this.campaign.patterns.get(gun.patternId);
    // Artillery is known by its number, and a hand gun by who holds it.
    const numbered = !weaponKind(pattern).crewed && gun.name.replace(/ \d+$/, '') === pattern.name;
    const name = numbered ? pattern.name : gun.name;
    if (name !== pattern.name) return name;
    return `the ${/^(Greek|Gatling|Civil)/.test(name) ? name : name.toLowerCase()}`;
  }

  /** What the reader would call one of these, in counting them. */
  nounFor(guns: Gun[]): string {
    const kindOf = (gun: Gun): WeaponKind => weaponKind(this.campaign.patterns.get(gun.patternId));
    const engines = guns.filter((gun) => kindOf(gun).engine).length;
    if (engines > 0) return engines === guns.length ? 'engine' : 'weapon';
    return guns.some((gun) => !this.aliasOf(gun) && kindOf(gun).firearm) ? 'gun' : 'weapon';
  }
}

/** The DM's description, or else one from its look. */
export function descriptionOf(campaign: Campaign, gun: Gun): string {
  return gun.description.trim() ? gun.description : strangeDescription(lookOf(specOf(campaign, gun)));
}
