import { Component, type ReactNode } from 'react';
import { download } from '../../storage/files.ts';
import { downloadLevel } from '../../storage/levelFile.ts';
import type { Session } from '../session/Session.ts';
import { openNew } from '../session/opening.ts';

/** Stands in for the editor when it throws. It uses plain elements, so that it cannot fail the same way. */
export class CrashGuard extends Component<{ session: Session; children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {};

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: String(error) };
  }

  private readonly download = (): void => {
    const level = this.props.session.editor.settledLevel;
    try {
      downloadLevel(level);
    } catch {
      // The level in memory is itself a valid level file.
      download(JSON.stringify(level), 'level.json', 'application/json');
    }
  };

  private readonly closeAndPause = (): void => {
    this.props.session.editor.chrome.setState({ dialog: null, playtesting: false });
    this.props.session.editor.set({ playing: false });
  };

  private retryAfter(action: () => void): void {
    action();
    this.setState({ error: undefined });
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    const { session } = this.props;
    return (
      <main className="crash">
        <h1>Marchline hit an error</h1>
        <p>Your level is whole. Download it to be safe, then carry on.</p>
        <pre>{this.state.error}</pre>
        <div className="button-row">
          <button type="button" className="button primary" onClick={this.download}>
            Download the level
          </button>
          <button type="button" className="button plain" onClick={() => this.retryAfter(this.closeAndPause)}>
            Try again
          </button>
          <button type="button" className="button plain" onClick={() => this.retryAfter(() => session.editor.undo())}>
            Undo the last step
          </button>
          <button type="button" className="button plain" onClick={() => this.retryAfter(() => openNew(session))}>
            Start another level
          </button>
        </div>
      </main>
    );
  }
}
