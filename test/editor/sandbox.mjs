// A throwaway home, editor profile and copy of the example, so that no run reads or changes the user's own.
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

const QUIET_EDITOR = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'editor.fontSize': 13,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.bracketPairColorization.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'telemetry.telemetryLevel': 'off',
  'typescript.disableAutomaticTypeAcquisition': true,
  'typescript.tsserver.useSyntaxServer': 'always',
};

export function createSandbox(settings = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'loadout-')));
  const [home, userData, extensions] = ['home', 'data', 'extensions'].map((name) => join(root, name));
  const write = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  write(join(userData, 'User/settings.json'), JSON.stringify({ ...QUIET_EDITOR, ...settings }));
  mkdirSync(home);

  // Variables that an agent reads would change the answers. An undefined value is left out of a child's environment.
  const agentVariables = Object.keys(process.env).filter((name) =>
    /^(ANTHROPIC|CLAUDE|CODEX|SLASH_COMMAND|XDG_(CONFIG|DATA))/.test(name),
  );
  const env = { ...Object.fromEntries(agentVariables.map((name) => [name, undefined])), HOME: home, USERPROFILE: home };

  return {
    env,
    profileArgs: [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`],
    /** Gives the home folder personal instructions, and has both agents trust `folder`. */
    setUpUser(folder) {
      write(join(home, '.claude/CLAUDE.md'), 'Keep answers short. Ask before adding a dependency.\n');
      write(join(home, '.claude.json'), JSON.stringify({ projects: { [folder]: { hasTrustDialogAccepted: true } } }));
      write(join(home, '.codex/config.toml'), `[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`);
    },
    copyExample() {
      const folder = join(home, 'shop');
      cpSync(join(projectRoot, 'examples'), folder, { recursive: true });
      write(join(folder, '.git/HEAD'), 'ref: refs/heads/main\n');
      return folder;
    },
    emptyFolder() {
      const folder = join(home, 'unrelated');
      mkdirSync(folder);
      return folder;
    },
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
