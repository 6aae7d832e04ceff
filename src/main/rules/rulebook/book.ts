import { alloy, choice, trait } from './building';
import { calendar, fussy, limits, tracking } from './campaign';
import { firePot } from './engines';
import {
  accident,
  crew,
  dying,
  dynamite,
  emplacing,
  greekFire,
  hail,
  initiative,
  melee,
  morale,
  repeater,
  scatter,
  smoke,
} from './fighting';
import { blast, burst, charge, fouling, misfire, powder, reload, shot } from './firing';
import { aim, attack, club, laying } from './hitting';
import { kit } from './kit';
import { hull, rebuilding, sea, ship, shipFire, siege, wall } from './platforms';
import { armor, monsterAttack, moraleScore, save, troop, wounds } from './people';
import { hauling, ingredient, pay, shotPrice, sundry } from './prices';
import { casting, magazine } from './stores';
import { structure } from './structures';
import { antique, grade, wear } from './wear';
import { yardstick } from './yardsticks';
import { ageing, building, care, skill, smith } from './workshop';

/** Every number and switch. A rule's key is its path here, such as `burst.base`. */
export const BOOK = {
  limits,
  tracking,
  fussy,
  burst,
  blast,
  misfire,
  fouling,
  reload,
  aim,
  laying,
  attack,
  monsterAttack,
  save,
  wounds,
  moraleScore,
  armor,
  troop,
  club,
  scatter,
  structure,
  crew,
  emplacing,
  initiative,
  smoke,
  morale,
  dying,
  melee,
  hail,
  wall,
  rebuilding,
  siege,
  ship,
  sea,
  shipFire,
  hull,
  accident,
  repeater,
  dynamite,
  greekFire,
  firePot,
  powder,
  charge,
  shot,
  choice,
  alloy,
  trait,
  building,
  skill,
  smith,
  care,
  wear,
  grade,
  antique,
  ageing,
  ingredient,
  shotPrice,
  sundry,
  kit,
  magazine,
  casting,
  pay,
  hauling,
  calendar,
  yardstick,
};
