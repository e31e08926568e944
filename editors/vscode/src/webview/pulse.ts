const BEAT_MS = 1000;
const BEATS_MISSED = 3;

/** Notices that the extension has stopped, which VS Code does not tell the page. */
export class Pulse {
  private missed = 0;

  constructor(ping: () => void, onLoss: () => void) {
    setInterval(() => {
      if (++this.missed === BEATS_MISSED + 1) onLoss();
      ping();
    }, BEAT_MS);
  }

  get isLost(): boolean {
    return this.missed > BEATS_MISSED;
  }

  heard(): void {
    this.missed = 0;
  }
}
