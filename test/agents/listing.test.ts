import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { compareNames } from '../../server/src/agents/claude/listing/text';
import { widthOf } from '../../server/src/model/width';
import { codex } from '../../server/src/agents/codex';
import { DROPPED, measure, shareOut } from '../../server/src/agents/codex/listing/round-robin';
import { byteOrderKey } from '../../server/src/agents/codex/listing/scan';
import { sessionOf } from '../support/fixture';

const SEEDED = { seed: 3, numRuns: 300 };
const DAY = 24 * 60 * 60 * 1000;
const DESCRIPTIONS_ON = '[features]\nomit_skill_descriptions = false\n';

const skill = (description: string, more = '') => `---\ndescription: ${description}\n${more}---\n`;
const own = (listing) => listing.skills.filter(({ builtIn }) => !builtIn);
const fates = (listing) =>
  own(listing).map(({ name, status, reason }) => [name, status, reason].filter(Boolean).join(' | '));
const entries = (listing) => own(listing).map(({ entry }) => entry);
const inRepo = (files, launch = {}, host = {}) => sessionOf({ '/repo/.git': { git: true }, ...files }, launch, host);

function cutText(session, agent) {
  const [{ path, findCut }] = own(agent.skills(session));
  const { start, end } = findCut().span;
  return session.workspace.text(path).slice(start, end);
}

describe('shortcuts give what the plain way gives', () => {
  test('width, for every character of the basic plane between its likely neighbours', () => {
    const wrong = [];
    for (let code = 0x20; code <= 0xffff; code += code >= 0x4e80 && code < 0xd700 ? 97 : 1) {
      const text = `é${String.fromCharCode(code).repeat(2)}あ`;
      if (widthOf(text) !== stringWidth(text)) wrong.push(code.toString(16));
    }
    expect(wrong).toEqual([]);
  }, 30_000);

  test('order of names', () => {
    const name = fc.string({ unit: fc.constantFrom(...'-09azAZ_:é'.split('')), maxLength: 4 });
    fc.assert(
      fc.property(name, name, (a, b) => compareNames(a, b) === a.localeCompare(b, 'en')),
      SEEDED,
    );
  });

  test('order of bytes', () => {
    const name = fc.string({ unit: fc.constantFrom('a', 'é', '日', 'ｚ', '😀'), maxLength: 3 });
    fc.assert(
      fc.property(
        name,
        name,
        (a, b) => byteOrderKey(a) < byteOrderKey(b) === Buffer.compare(Buffer.from(a), Buffer.from(b)) < 0,
      ),
      SEEDED,
    );
  });

  test("Codex's round robin", () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '日', '😀'), maxLength: 40, size: 'max' });
    const lines = fc.array(fc.tuple(fc.integer({ min: 10, max: 40 }), text), { maxLength: 8 });
    fc.assert(
      fc.property(lines, fc.integer({ min: 1, max: 140 }), (all, limit) => {
        const shared = shareOut(
          all.map(([bytes]) => bytes),
          all.map(([, description]) => measure(description)),
          limit,
        );
        expect(shared).toEqual(dealOneByOne(all, limit));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  function dealOneByOne(lines, limit) {
    const cost = ([bytes, text], kept) =>
      kept === DROPPED
        ? 0
        : Math.ceil((bytes + Buffer.byteLength(kept ? ` ${Array.from(text).slice(0, kept).join('')}` : '')) / 4);
    const fits = (counts) => lines.reduce((sum, line, i) => sum + cost(line, counts[i]), 0) <= limit;
    let kept = lines.map(() => DROPPED);
    const grow = (i) =>
      kept[i] < Array.from(lines[i][1]).length && fits(kept.with(i, kept[i] + 1)) && (kept = kept.with(i, kept[i] + 1));
    const dealRound = () => lines.filter((_, i) => grow(i)).length;
    if (dealRound() === lines.length) while (dealRound() > 0);
    return kept;
  }
});

describe('Claude Code', () => {
  // There is room for the built-in skills and one of the two descriptions.
  const tight = { SLASH_COMMAND_TOOL_CHAR_BUDGET: '6800' };
  const twoSkills = {
    '/repo/.claude/skills/a/SKILL.md': skill('x'.repeat(300)),
    '/repo/.claude/skills/b/SKILL.md': skill('y'.repeat(300)),
  };

  test.each([
    ['use halves each week', [10, 7.1], [5, 0], 'b'],
    ['not sooner', [10, 6.9], [5, 0], 'a'],
    ['a tenth always remains', [51, 400], [5, 0], 'a'],
    ['no more than that', [49, 400], [5, 0], 'b'],
  ])('usage decides who keeps a description: %s', (_, a, b, keeper) => {
    const now = Date.UTC(2027, 5, 1);
    const usage = ([usageCount, days]) => ({ usageCount, lastUsedAt: now - days * DAY });
    const state = JSON.stringify({ skillUsage: { a: usage(a), b: usage(b) } });
    const listing = claude.skills(
      inRepo({ ...twoSkills, '/home/user/.claude.json': state }, {}, { env: tight, now: () => now }),
    );
    expect(own(listing).flatMap(({ name, status }) => (status === 'listed' ? [name] : []))).toEqual([keeper]);
  });

  test('says why each skill is not listed in full', () => {
    const files = {
      ...twoSkills,
      '/home/user/.claude/skills/old/SKILL.md': skill('d', 'disable-model-invocation: true\n'),
      '/home/user/.claude/commands/a.md': 'Text',
      '/repo/.claude/skills/web/SKILL.md': skill('d', 'paths: web/**\n'),
    };
    expect(fates(claude.skills(inRepo(files, {}, { env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '6700' } })))).toEqual([
      'a | listed',
      'b | name-only | over budget by 226',
      'web | waiting | until a file that matches its paths is read',
      'a | hidden | hidden by .claude/skills/a',
      'old | hidden | disable-model-invocation is set',
    ]);
  });

  test('the fraction that it advises makes the listing fit', () => {
    const files = { '/repo/.claude/skills/s{n}/SKILL.md': { copies: 3, text: skill('x'.repeat(700)) } };
    const launch = { model: 'claude-sonnet-4-6' };
    expect(claude.skills(inRepo(files, launch)).remedies).toEqual([
      'Set "skillListingBudgetFraction": 0.011 in settings.json.',
      'Shorten descriptions by 575 columns in all.',
      'Hide the largest skill ("s001") with "disable-model-invocation: true", which frees 708 columns.',
      'Set "disableBundledSkills": true, which frees 6,173 columns.',
    ]);
    const settings = { '/repo/.claude/settings.json': '{ "skillListingBudgetFraction": 0.011 }' };
    expect(claude.skills(inRepo({ ...files, ...settings }, launch)).remedies).toEqual([]);
  });

  test.each([
    ['"one \\"2\\"\\n<b> three four"', 'ree four'],
    ["'one ''2'' <b> three four'", 'ree four'],
    ['|\n  one "2"\n  <b> three four\nwhen_to_use: always', 'ree four\nwhen_to_use: always'],
  ])('finds the cut in %j', (description, lost) => {
    const settings = { '/repo/.claude/settings.json': '{ "skillListingMaxDescChars": 21 }' };
    expect(cutText(inRepo({ ...settings, '/repo/.claude/skills/a/SKILL.md': skill(description) }), claude)).toBe(lost);
  });

  test('shows the configured model and the real trust, whatever findings assume', () => {
    const files = { '/repo/.claude/settings.json': '{ "model": "opusplan" }' };
    const facts = claude.launchFacts(inRepo(files, { assumeTrusted: true }));
    expect([facts.model, facts.models[0], facts.trust.state]).toEqual(['opusplan', 'opusplan', 'not yet trusted']);
  });
});

describe('Codex', () => {
  test('says that it sends no descriptions, and why it drops a skill', () => {
    const files = {
      '/repo/.agents/skills/a/SKILL.md': skill('d'),
      '/repo/.agents/skills/b/SKILL.md': `\uFEFF${skill('d')}`,
    };
    const listing = codex.skills(inRepo(files));
    expect(listing.notice.detail).toContain('omit_skill_descriptions = false');
    expect(fates(listing)).toEqual([
      'a | name-only | descriptions are off by default',
      'b | dropped | a byte order mark comes before its frontmatter',
    ]);
  });

  test('marks what the budget cuts, and advises a budget that is enough', () => {
    const withBudget = (tokens) =>
      inRepo({
        '/home/user/.codex/config.toml': `${DESCRIPTIONS_ON}[skills]\nbundled.enabled = false\nmax_context_tokens = ${tokens}\n`,
        '/repo/.agents/skills/a/SKILL.md': skill('>\n  コードを 確認する\n  ときに 使う'),
      });
    const listing = codex.skills(withBudget(16));
    expect(entries(listing)).toEqual(['a: コードを 確認する ときに  (file: r0/a/SKILL.md)']);
    expect(cutText(withBudget(16), codex)).toBe('使う');
    const [, advised] = /max_context_tokens = (\d+)/.exec(listing.remedies[0]);
    expect(fates(codex.skills(withBudget(advised)))).toEqual(['a | listed']);
  });

  test('shows the profiles, the model of the chosen one and the real trust', () => {
    const files = {
      '/home/user/.codex/config.toml': '[projects."/repo"]\ntrust_level = "untrusted"\n',
      '/home/user/.codex/fast.config.toml': 'model = "gpt-6.2-sol"\n',
    };
    const facts = codex.launchFacts(inRepo(files, { profile: 'fast', assumeTrusted: true }));
    expect([facts.model, facts.profiles, facts.trust.state]).toEqual(['gpt-6.2-sol', ['fast'], 'untrusted']);
  });
});

describe('other machines', () => {
  test.each([
    ['win32', 'C:/Users/Ann Lee', 'C:/Program Files/ClaudeCode', 'C:/ProgramData/OpenAI/Codex'],
    ['darwin', '/Users/ann', '/Library/Application Support/ClaudeCode', '/etc/codex'],
  ])('%s has its own folders, and ignores case', (platform, home, managed, system) => {
    const root = `${home}/repo`;
    const written = `${home}/.agents/skills/OFF/SKILL.md`;
    const files = {
      [`${root}/.git`]: { git: true },
      [`${managed}/.claude/skills/managed/SKILL.md`]: skill('d'),
      [`${home}/.claude/skills/personal/SKILL.md`]: skill('d'),
      [`${root}/.Claude/Skills/lower/skill.md`]: skill('d'),
      [`${root}/web/.claude/skills/nested/SKILL.md`]: skill('d'),
      [`${system}/skills/admin/SKILL.md`]: skill('d'),
      [`${home}/.agents/skills/off/SKILL.md`]: skill('d'),
      [`${home}/.codex/config.toml`]: `[[skills.config]]\npath = '${platform === 'win32' ? written.replaceAll('/', '\\') : written}'\nenabled = false\n`,
      [`${root}/.Agents/skills/project/SKILL.md`]: skill('d'),
    };
    const session = sessionOf(files, { cwd: root, root }, { platform, home, ignoresCase: true });
    expect(fates(claude.skills(session, `${root}/web/a.ts`))).toEqual([
      'managed | listed',
      'personal | listed',
      'lower | listed',
      'nested | listed',
    ]);
    const listing = codex.skills(session);
    expect(entries(listing)).toEqual([
      'admin: (file: r1/admin/SKILL.md)',
      'project: (file: r2/project/SKILL.md)',
      undefined,
    ]);
    expect(listing.preamble[2]).toBe(`- \`r2\` = \`${root}/.agents/skills\``);
  });
});

test('after an unsaved edit among many skills, each listing equals a fresh one', () => {
  const files = {
    '/home/user/.codex/config.toml': DESCRIPTIONS_ON,
    '/repo/.claude/skills/s{n}/SKILL.md': { copies: 150, text: skill('x'.repeat(200)) },
    '/repo/.agents/skills': { symlink: '../.claude/skills' },
  };
  const [path, text] = ['/repo/.claude/skills/s100/SKILL.md', skill('Short', 'name: first\n')];
  const [running, fresh] = [inRepo(files), inRepo({ ...files, [path]: text })];
  const listings = (session) => [claude, codex].map((agent) => JSON.stringify(agent.skills(session)));
  const before = listings(running);
  running.workspace.setBuffer(path, text);
  expect(listings(running)).toEqual(listings(fresh));
  expect(listings(running).filter((listing) => before.includes(listing))).toEqual([]);
});
