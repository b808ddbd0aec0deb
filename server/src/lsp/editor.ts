import type { TextDocument } from 'vscode-languageserver-textdocument';
import { configuredAgents, launchAt, projectAt, type Scope } from '../features/projects';
import { type Subject, Subjects } from '../features/scan';
import type { Viewpoint } from '../features/views/viewpoint';
import { AGENTS } from '../agents';
import { type Session, sessionFor } from '../model/session';
import type { InitializationOptions, LaunchChoices, Settings } from '../protocol';
import type { Host } from '../workspace/host';
import { isWithin, parentOf } from '../workspace/paths';
import { Workspace } from '../workspace/workspace';
import { pathOf, uriOf } from './uris';

/** What the editor has open, and what its user chose. */
export class Editor {
  scope: Scope;
  /** From the last finished scan. */
  subjects: Subjects;
  settings: Settings;
  choices: LaunchChoices;
  /** By path. */
  readonly documents = new Map<string, TextDocument>();
  readonly runsCommands: boolean;
  private readonly isTrusted: boolean;

  constructor(
    private readonly host: Host,
    folders: readonly string[],
    { trusted = true, runsCommands = false, settings = {}, choices = {} }: InitializationOptions,
  ) {
    this.isTrusted = trusted;
    this.runsCommands = runsCommands;
    this.settings = settings;
    this.choices = choices;
    this.scope = this.scopeOf(folders);
    this.subjects = new Subjects(this.scope);
  }

  get workspace(): Workspace {
    return this.scope.workspace;
  }

  setFolders(folders: readonly string[]): void {
    this.scope = this.scopeOf(folders);
    this.subjects = new Subjects(this.scope);
    for (const [path, document] of this.documents) this.workspace.setBuffer(path, document.getText());
  }

  /** `undefined` closes it. Returns false for an edit that no answer rests on, such as one to source code. */
  setDocument(path: string, document: TextDocument | undefined): boolean {
    this.distrustProjectOf(path);
    const wasOpen = this.documents.has(path);
    if (document) this.documents.set(path, document);
    else this.documents.delete(path);
    return this.workspace.setBuffer(path, document?.getText()) || !wasOpen;
  }

  /** In the editor's own spelling, if it has the file open. */
  uriOf(path: string): string {
    return this.documents.get(path)?.uri ?? uriOf(path);
  }

  projectOf(path: string): Session {
    this.distrustProjectOf(path);
    return projectAt(this.scope, parentOf(path));
  }

  /** The file with the other paths by which agents reach it, as far as the scan knows them. */
  subjectAt(path: string): Subject {
    const aliases = this.subjects.at(path)?.aliases ?? [];
    return { path, aliases: [...new Set([...aliases, path])], project: this.projectOf(path) };
  }

  /** The folder that a launch choice is remembered for, and the project in it. */
  homeOf(path: string | undefined): { folder: string; cwd: string; root: string } {
    const { folders } = this.scope;
    const place = path ?? folders[0] ?? this.host.home;
    this.distrustProjectOf(place);
    const launch = launchAt(this.scope, this.workspace.isFolder(place) ? place : parentOf(place));
    return { ...launch, folder: folders.findLast((folder) => isWithin(folder, launch.cwd)) ?? launch.cwd };
  }

  viewpointAt(uri: string | undefined, ...agentIds: (string | undefined)[]): Viewpoint {
    const file = uri === undefined ? undefined : pathOf(uri);
    const { folder, root, cwd: defaultFolder } = this.homeOf(file);
    const choice = Object.entries(this.choices).find(([key]) => pathOf(key) === folder)?.[1];
    const chosen = choice?.startFolder === undefined ? undefined : pathOf(choice.startFolder);
    const cwd =
      chosen !== undefined && isWithin(root, chosen) && this.workspace.isFolder(chosen) ? chosen : defaultFolder;
    const wanted = AGENTS.filter(({ id }) => (agentIds.some(Boolean) ? agentIds : this.settings.agents)?.includes(id));
    const agents = wanted.length > 0 ? wanted : configuredAgents(sessionFor(this.workspace, { cwd, root }), file);
    return {
      file,
      launched: agents.map((agent) => ({
        agent,
        session: sessionFor(this.workspace, {
          cwd,
          root,
          model: choice?.models?.[agent.id],
          profile: choice?.profiles?.[agent.id],
        }),
      })),
    };
  }

  /** A project reaches above the opened folder, and a file may be opened with none. Personal files are the user's own. */
  private distrustProjectOf(path: string): void {
    if (this.isTrusted) return;
    const { root } = launchAt(this.scope, this.workspace.isFolder(path) ? path : parentOf(path));
    if (!isWithin(root, this.host.home)) this.workspace.distrust(root);
  }

  private scopeOf(folders: readonly string[]): Scope {
    return {
      folders,
      workspace: new Workspace(this.host, { live: true, untrustedFolders: this.isTrusted ? [] : folders }),
    };
  }
}
