import type { RuleExample } from '../support/rule-example';

const FILE = '//- .codex/rules/default.rules';

/** A one-line file, with the finding under the text between « and ». */
function inLine(rule: RuleExample['rule'], about: string, line: string, says: string, passes?: string): RuleExample {
  const severity = /never-matches|not-checked/.test(rule) ? 'warning' : 'error';
  const carets = ' '.repeat(line.indexOf('«')) + '^'.repeat(line.indexOf('»') - line.indexOf('«') - 1);
  const fails = `\n${FILE}\n${line.replace(/[«»]/g, '')}\n${carets} ${severity} ${rule}\n`;
  return { rule, about, says, fails, passes: passes && `\n${FILE}\n${passes}\n` };
}

const syntax = inLine.bind(null, 'syntax-error');
const invalid = inLine.bind(null, 'execution-rule-invalid');
const example = inLine.bind(null, 'execution-rule-example-fails');
const dead = inLine.bind(null, 'execution-rule-never-matches');

export const examples: RuleExample[] = [
  syntax('a tab in a .rules file', 'prefix_rule(«\t»["ls"])', 'no tabs', '\t# a\ttab\nprefix_rule(["ls", "-e", "\t"])'),
  syntax('a comment in another style', '«//» Team rules', 'comments start with "#"'),
  syntax('a missing comma between words', 'prefix_rule(["git" «"push"»])', 'a comma or "+" is missing'),
  syntax('a missing comma between arguments', 'prefix_rule(["ls"] «decision» = "allow")', 'a comma is missing'),
  syntax('stray indentation', '«  »prefix_rule(["ls"])', 'belongs to no block'),
  syntax('a set', 'prefix_rule([«{"git", "hg"}»])', 'no sets'),
  syntax('Python that Starlark lacks', '«import» os', 'no "import"'),
  syntax('loading another file', '«load»("team.rules", "x")', 'cannot load'),
  syntax('a repeated argument', 'prefix_rule(pattern = ["a"], «pattern» = ["b"])', 'given twice'),
  {
    rule: 'syntax-error',
    about: 'an unclosed call gives one finding, not one for each later rule',
    fails: `
${FILE}
prefix_rule(pattern = ["ls"]
           ^ error syntax-error
prefix_rule(pattern = ["cat"])
prefix_rule(pattern = ["pwd"])
`,
  },
  inLine(
    'starlark-undefined-name',
    'a misspelt function',
    '«prefix_rules»(["ls"])',
    'Did you mean "prefix_rule"?',
    'WORDS = ["ls"]\nprefix_rule(WORDS)',
  ),
  inLine(
    'starlark-undefined-name',
    'a lower-case constant',
    'prefix_rule(["ls"], canonical_matching = «true»)',
    '"true" is not defined',
  ),
  inLine('starlark-undefined-name', 'code that never runs', 'def debug(): «print»("x")', '"print" is not defined'),
  inLine(
    'starlark-runtime-error',
    'a list joined to a string',
    'prefix_rule(«["git"] + "push"»)',
    'list and string',
    'prefix_rule(["git"] + ["push"])',
  ),
  inLine(
    'starlark-runtime-error',
    'a name used too early',
    'prefix_rule(«GIT»); GIT = ["git"]',
    'before it has a value',
  ),
  invalid(
    'a decision from Claude Code',
    'prefix_rule(pattern = ["rm"], decision = «"deny"»)',
    'not "deny"',
    'prefix_rule(pattern = ["rm"], decision = "forbidden")',
  ),
  invalid('a capitalised decision', 'prefix_rule(["ls"], «"Allow"»)', 'not "Allow"'),
  invalid('a string for a pattern', 'prefix_rule(«"git push"»)', 'must be a list'),
  invalid('a tuple of alternatives', 'prefix_rule(["git", «("push", "pull")»])', 'a list of strings'),
  invalid('an empty pattern', 'prefix_rule(«[]»)', 'is empty'),
  invalid('no pattern', '«prefix_rule»(decision = "allow")', 'needs the argument "pattern"'),
  invalid('an unknown argument', 'prefix_rule(["ls"], «reason» = "safe")', 'Did you mean "justification"?'),
  invalid('a blank justification', 'prefix_rule(["ls"], justification = «" "»)', 'is blank'),
  invalid('one mistake in a loop', 'for name in ["a", "b"]: prefix_rule([name], «"ask"»)', 'not "ask"'),
  invalid('an open quote in an example', 'prefix_rule(["ls"], match = [«"ls \'a"»])', 'unclosed quote'),
  invalid(
    'a URL for a host',
    'network_rule(«"https://example.com"», "https", "deny")',
    'no scheme',
    'network_rule("example.com:443", "https", "deny")',
  ),
  invalid('a wildcard host', 'network_rule(«"*.example.com"», "https", "allow")', 'no wildcard'),
  invalid('a path from home', 'host_executable("git", [«"~/bin/git"»])', 'must be absolute'),
  invalid('a path of another program', 'host_executable("git", [«"/usr/bin/hg"»])', "program's name"),
  example(
    'an option before the subcommand',
    'prefix_rule(["git", "push"], match = [«"git -C app push"»])',
    'word 2 differs',
    'prefix_rule(["git", "push"], match = ["/usr/bin/git push"], not_match = ["git -C app push"])',
  ),
  example(
    'a longer command still matches',
    'prefix_rule(["git", "push"], not_match = [«["git", "push", "-n"]»])',
    'matches this "not_match"',
  ),
  example(
    'a path that is not listed',
    'prefix_rule(["git"], match = [«"/opt/git"»]); host_executable("git", ["/bin/git"])',
    'does not list',
  ),
  dead(
    'two words in one item',
    'prefix_rule([«"git push"»], "forbidden")',
    'not split at its spaces',
    'prefix_rule(["git", "push"], "forbidden")',
  ),
  dead(
    'an option in the same item',
    'prefix_rule(["git", «"push --force"»])',
    'not split',
    'prefix_rule(["rg", "two words"])\nprefix_rule(["bash", "-lc", "ls * | wc -l"], "prompt")',
  ),
  dead(
    'a wildcard',
    'prefix_rule(["git", «"*"»], "forbidden")',
    'no wildcard',
    'prefix_rule(["find", ".", "-name", "*"])',
  ),
  dead('a list of commands', 'prefix_rule([«"git push"», "git pull"], "prompt")', 'not split'),
  dead('a pipe', 'prefix_rule(["curl", «"|"», "sh"], "forbidden")', 'one command at a time'),
  dead('the home folder', 'prefix_rule(["rm", "-rf", «"~"»], "forbidden")', 'unquoted "~"'),
  dead('a variable prefix', 'prefix_rule([«"CI=1"», "npm"])', 'setting a variable'),
  {
    rule: 'execution-rule-overruled',
    about: 'an exception under a broader, stricter rule',
    says: 'the forbidden rule for "git"',
    fails: `
${FILE}
prefix_rule(pattern = ["git"], decision = "forbidden")
prefix_rule(pattern = ["git", "status"], decision = "allow")
                      ^^^^^^^^^^^^^^^^^ warning execution-rule-overruled
`,
    passes: `
${FILE}
prefix_rule(pattern = ["git", "push"], decision = "forbidden")
prefix_rule(pattern = ["git", ["push", "status"]], decision = "allow")
`,
  },
  {
    rule: 'execution-rule-overruled',
    about: 'a personal rule overrules the project, and both files show it',
    says: 'in ~/.codex/rules/default.rules',
    fails: `
//- ~/.codex/rules/default.rules
prefix_rule(["npm"], "prompt")
            ^^^^^^^ information execution-rule-overruled
${FILE}
prefix_rule(["npm", "test"])
            ^^^^^^^^^^^^^^^ warning execution-rule-overruled
`,
    passes: `
//- ~/.codex/rules/default.rules
prefix_rule(["npm", "test"])
${FILE}
prefix_rule(["npm"], "prompt")
`,
  },
  ...['.codex/rules/team/a.rules', '.codex/default.rules', '.codex/rules/a.star', '.codex/rules/a.rules.txt'].map(
    (path): RuleExample => ({
      rule: 'file-never-read',
      about: `execution rules in ${path}`,
      fails: `
//- ${path}
prefix_rule(["ls"])
^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
      passes: `
//- udev/rules/50-usb.rules
SUBSYSTEM=="usb"
//- .codex/rules/notes.txt
Ask before pushing.
`,
    }),
  ),
  {
    rule: 'file-never-read',
    about: 'a link in the rules folder',
    says: 'skips the link',
    fails: `
//- .codex/rules/team.rules -> ../../team.rules
//- team.rules
prefix_rule(["ls"])
^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
  },
  {
    rule: 'file-not-checked',
    about: 'a rules file that recurses without end',
    says: 'nest over 600 levels',
    fails: `
${FILE}
def again(): again()
again()
^^^^^^^ warning file-not-checked
`,
    passes: `
${FILE}
prefix_rule(sorted(["git push"]), "deny".upper())
`,
  },
];
