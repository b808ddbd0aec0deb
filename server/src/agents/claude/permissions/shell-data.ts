// What Claude Code knows about shell commands.

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Variables that may precede a command without hiding it from an allow rule (explain-variables). */
export const SAFE_VARIABLES = words(`
  ANTHROPIC_API_KEY BLOCKSIZE BLOCK_SIZE CGO_ENABLED CHARSET CI CLICOLOR CLICOLOR_FORCE COLORTERM COLUMNS
  DEBIAN_FRONTEND FORCE_COLOR GCC_COLORS GIT_TERMINAL_PROMPT GO111MODULE GOARCH GOEXPERIMENT GOOS GREP_COLOR
  GREP_COLORS LANGUAGE LC_TIME LINES LSCOLORS LS_COLORS NODE_ENV NO_COLOR PYTEST_DEBUG PYTEST_DISABLE_PLUGIN_AUTOLOAD
  PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED RUST_BACKTRACE RUST_LOG TERM TIME_STYLE TZ`);

/** Safe only if their value names a locale. */
export const LOCALE_VARIABLES = words('LANG LC_ALL LC_CTYPE');

/** Variables that may stand inside a longer quoted text. Only HOME may stand alone. */
export const KNOWN_VARIABLES = words('HOME PWD OLDPWD USER LOGNAME UID HOSTNAME PATH SHELL TMPDIR RANDOM ? $');

interface Wrapper {
  /** Whether allow rules see through it, as deny and ask rules do. */
  readonly harmless?: boolean;
  /** Its options that take a value. */
  readonly valued?: string;
  /** How many operands come before the command. */
  readonly operands?: number;
}

/** Programs that run the rest of their line (explain-wrappers). */
export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries({
    timeout: { harmless: true, valued: '-s -k --signal --kill-after', operands: 1 },
    time: { harmless: true },
    nice: { harmless: true, valued: '-n' },
    nohup: { harmless: true },
    stdbuf: { harmless: true, valued: '-i -o -e' },
    command: { harmless: true },
    builtin: { harmless: true },
    noglob: { harmless: true },
    env: { valued: '-u -C' },
    exec: { valued: '-a' },
    sudo: { valued: '-u -g -h -p -C -D' },
    doas: { valued: '-u' },
    xargs: { valued: '-I -L -n -P -d -E -s -a' },
    setsid: {},
    watch: { valued: '-n' },
    flock: { valued: '-w -E', operands: 1 },
    ionice: { valued: '-c -n' },
  }),
);

/** They run other commands, so no rule with a wildcard allows them. */
export const COMMAND_RUNNERS = words('eval exec source . trap setsid watch flock ionice');
export const FIND_ACTIONS = words('-delete -exec -execdir -ok -okdir -fls -fprint -fprint0 -fprintf');

/** Their operands are files, to which Read rules and the working directories apply. */
export const FILE_READERS = words(`
  awk base64 cat cd cmp column comm cut diff du egrep fgrep file find fold grep head hexdump jq ls md5sum nl od paste
  rev rg sed sha1sum sha256sum sort stat strings tac tail tree uniq wc`);

/** Of those, the ones whose first operand is a pattern or a program. */
export const PATTERN_FIRST = words('awk egrep fgrep grep jq rg sed');

/** Their options whose value is no file. */
export const VALUED_OPTIONS: ReadonlyMap<string, RegExp> = new Map([
  ['cut', /^-[dfcb]$/],
  ['grep', /^-[ABCm]$/],
  ['rg', /^-[ABCmgt]$/],
  ['awk', /^-[Fv]$/],
]);

/** The mode acceptEdits runs these unasked inside the working directories (explain-accept-edits). */
export const EDITING_PROGRAMS = words('cp mkdir mv rm rmdir sed touch');

/** Their operands are files, to which Edit rules and the working directories apply. */
export const FILE_WRITERS = words('cp mkdir mv rm rmdir tee touch');

/** Commands that run without any rule (explain-read-only). */
export const READ_ONLY_PROGRAMS = words(`
  [ [[ base64 basename cal cat cd cmp column comm cut date df diff dirname du echo egrep expr false fd fgrep file find
  fold free grep groups head help hexdump history hostname id jq locale ls lsof man md5sum nl nproc od paste pgrep printf
  ps pwd readlink realpath rev rg seq sha1sum sha256sum sleep sort ss stat strings tac tail test tput tr tree true type
  uname uptime wc which whoami`);

/** Options that make one of those write or run something. */
export const WRITING_OPTIONS: ReadonlyMap<string, RegExp> = new Map([
  ['date', /^(?:-s|--set)/],
  ['fd', /^(?:-[xX]|--exec)/],
  ['git', /^--(?:output|ext-diff|open-files-in-pager)/],
  ['hostname', /^[^-]/],
  ['rg', /^--pre/],
  ['sort', /^(?:-o|--output|--compress-program)/],
  ['tree', /^-o/],
]);

export const READ_ONLY_GIT = words(`
  blame cat-file describe diff for-each-ref grep log ls-files merge-base rev-list rev-parse shortlog show status`);

/** Programs that only read in these forms. */
export const READ_ONLY_FORMS: readonly RegExp[] = [
  /^git branch(?: -[arv]{1,3}| --(?:all|list|remotes|show-current|merged|no-merged|sort=\S+))*$/,
  /^git (?:tag(?: -l| --list| --sort=\S+)*|remote(?: -v)?|ls-remote)$/,
  /^sed s\/[^/]*\/[^/]*\/g?$/,
  /^git (?:stash (?:list|show)|worktree list|config --get|(?:branch|tag) (?:-l|--list|--contains))(?: |$)/,
  /^git reflog(?: show| -|$)/,
  /^(?:node (?:-v|--version)|python3? --version)$/,
  /^docker (?:ps|images)(?: |$)/,
  /^sed -n \d+(?:,\d+)?p(?: [^-]\S*)*$/,
  /^uniq(?: -\w+)*$/,
  /^xargs (?:echo|printf|wc|grep|head|tail)(?: |$)/,
];

/** Claude Code takes some other uses of these as read-only too, by details that we do not model. */
export const SOMETIMES_READ_ONLY = /^(?:sed(?!.* (?:-i|--in-place))|docker (?:logs|inspect))/;

/** An edit in or of one of these needs approval, whatever the allow rules say (explain-protected). */
export const PROTECTED_FOLDERS = words('.git .claude .vscode .idea .husky .cargo .devcontainer .yarn .mvn');
export const PROTECTED_FILES = words(`
  .gitconfig .gitmodules .bashrc .bash_profile .zshrc .zprofile .profile .envrc .npmrc .yarnrc .ripgreprc .mcp.json
  .claude.json .pre-commit-config.yaml`);
