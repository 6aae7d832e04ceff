import type { PlayersState } from '../../shared/contract/players';
import { Refusal } from '../../shared/result';
import type { Scene } from '../../shared/scene';
import type { Desktop, PlayersWindow } from '../desktop';

/** The DM's own screen is painted first, and a run of changes makes one scene. */
const DELAY_MS = 120;

const BLANK: Scene = { kind: 'blank' };

/** Keeps the players' window, and the DM's live copy of it, up with the campaign. While it is closed, this does nothing. */
export class Presenter {
  private window: PlayersWindow | null = null;
  private current: PlayersState | null = null;
  /** What lies under the blank. */
  private scene = BLANK;
  private sent = '';
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly desktop: Pick<Desktop, 'openPlayersWindow' | 'emit'>,
    private readonly compose: () => Scene,
  ) {}

  get state(): PlayersState | null {
    if (this.timer) this.refresh();
    return this.current;
  }

  open(): void {
    if (this.window) return;
    this.window = this.desktop.openPlayersWindow(() => this.closed());
    this.refresh();
  }

  close(): void {
    this.window?.close();
  }

  set(change: Partial<Pick<PlayersState, 'blank' | 'held'>>): void {
    if (!this.current) throw new Refusal('not-allowed', 'The players’ window is not open.');
    this.refresh(change);
  }

  campaignChanged(): void {
    if (this.window) this.timer ??= setTimeout(() => this.refresh(), DELAY_MS);
  }

  /** A hold is on one campaign's picture, which must not stay up for another's table. */
  campaignOpened(): void {
    if (this.window) this.refresh({ held: false });
  }

  private closed(): void {
    clearTimeout(this.timer);
    [this.timer, this.window, this.current, this.sent] = [undefined, null, null, ''];
    this.desktop.emit({ type: 'players', state: null });
  }

  /** A scene that is the same is not sent, since the message alone would tell that something secret has happened. */
  private refresh(change: Partial<PlayersState> = {}): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const before = this.current;
    const { blank = false, held = false } = { ...before, ...change };
    if (!held) this.scene = this.compose();
    this.current = { scene: blank ? BLANK : { ...this.scene, ...(held && { held }) }, blank, held };
    const json = JSON.stringify(this.current.scene);
    const differs = json !== this.sent;
    if (differs) this.window?.send((this.sent = json));
    if (differs || held !== before?.held) this.desktop.emit({ type: 'players', state: this.current });
  }
}
