import { TOKEN_NAME, type Changes, type FolderState, type OnDisk, type Saved } from '../../formats/project/protocol.ts';
import type { Project } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';

const RECONNECT_MS = 500;
/** Browsers send no more than this after their page has closed. */
const MOST_KEEPALIVE_BYTES = 60_000;

/** What the editor asks of the project's folder. */
export interface ProjectFolder {
  state(): Promise<FolderState>;
  project(): Promise<OnDisk<Project>>;
  levels(files: readonly string[]): Promise<OnDisk<Level>[]>;
  save(changes: Changes): Promise<Saved>;
}

export class ServerAway extends Error {
  constructor() {
    super('Marchline’s server has stopped.');
  }
}

/** The server that served this page. */
export class ProjectServer implements ProjectFolder {
  constructor(
    private readonly home: string,
    private token: string,
  ) {}

  state(): Promise<FolderState> {
    return this.json('state');
  }

  project(): Promise<OnDisk<Project>> {
    return this.json('project');
  }

  levels(files: readonly string[]): Promise<OnDisk<Level>[]> {
    return this.json(`levels?${new URLSearchParams(files.map((file) => ['file', file]))}`);
  }

  save(changes: Changes): Promise<Saved> {
    const body = new Blob([JSON.stringify(changes)]);
    return this.json('save', { method: 'POST', body, keepalive: body.size < MOST_KEEPALIVE_BYTES });
  }

  /** Calls `onNews` when a file may have changed, and when the server goes or comes back, until `signal` aborts. */
  async watch(onNews: () => void, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const lines = (await this.request('changes', { signal })).body!.getReader();
        while (!(await lines.read()).done) onNews();
      } catch {
        // Whoever is told asks for the state, and learns from that what is wrong.
      }
      if (!signal.aborted) onNews();
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  }

  /** A request of the API, whose answer is a success. */
  async request(name: string, init: RequestInit = {}): Promise<Response> {
    const ask = (): Promise<Response> => this.fetch(`api/${name}`, { ...init, headers: { [TOKEN_NAME]: this.token } });
    let response = await ask();
    if (response.status === 401) {
      // A server that was started again has a new token, which only this page's own origin can read.
      const page = await (await this.fetch('')).text();
      this.token = new RegExp(`name="${TOKEN_NAME}" content="(\\w+)"`).exec(page)?.[1] ?? '';
      response = await ask();
    }
    // Whatever has the port now, it does not serve this project.
    if (response.status === 404 || response.status === 405) throw new ServerAway();
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  async json<Answer>(name: string, init?: RequestInit): Promise<Answer> {
    const response = await this.request(name, init);
    return (await response.json().catch(() => Promise.reject(new ServerAway()))) as Answer;
  }

  private fetch(path: string, init?: RequestInit): Promise<Response> {
    return fetch(this.home + path, init).catch(() => Promise.reject(new ServerAway()));
  }
}
