import { excerptOf } from '../features/excerpt';
import { type Finding, SEVERITIES, type Severity } from '../model/finding';
import { RULE_SUMMARIES } from '../model/rules';
import type { Session } from '../model/session';
import { VERSION } from '../model/version';
import { widthOf } from '../model/width';
import { count } from '../model/wording';
import type { Position } from '../syntax/positions';
import { nativePath } from '../workspace/host';
import { relativePath } from '../workspace/paths';
import type { Surroundings } from './command';
import { pathFrom } from './paths';
import { inert, inertWrapped, json } from './terminal';

export interface PlacedFinding extends Finding {
  readonly project: Session;
  readonly range: { readonly start: Position; readonly end: Position };
}

interface Outcome {
  readonly filesChecked: number;
  readonly findings: readonly PlacedFinding[];
}

export const CHECK_FORMATS: ReadonlyMap<string, (outcome: Outcome, surroundings: Surroundings) => string> = new Map([
  ['text', asText],
  ['json', asJson],
  ['sarif', asSarif],
  ['github', asGithub],
]);

const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', information: 'note', hint: 'hint' };

function summaryOf({ filesChecked, findings }: Outcome): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? [count(amount, NOUNS[severity])] : [];
  });
  const verdict = counts.join(', ') || (filesChecked === 0 ? 'found no Claude Code or Codex files' : 'no problems');
  return `Checked ${count(filesChecked, 'file')}: ${verdict}.`;
}

/** Each excerpt searches its whole file for secrets, so in a huge file only the first findings get one. */
const MAX_SEARCHED_LENGTH = 5_000_000;

function asText(outcome: Outcome, { cwd, terminal: { colors, columns } }: Surroundings): string {
  const paints = { error: colors.red, warning: colors.yellow, information: colors.blue, hint: colors.dim };
  const searched = new Map<string, number>();
  const blocks = outcome.findings.map((finding) => {
    const { path, range, severity, rule, message } = finding;
    const paint = paints[severity];
    const heading = [
      `${colors.bold(inert(`${pathFrom(cwd, path)}:${range.start.line + 1}:${range.start.character + 1}`))} ${paint(severity)} ${colors.dim(rule)}`,
      ...inertWrapped(message, columns - 2).map((line) => `  ${line}`),
    ];
    const cost = (searched.get(path) ?? 0) + (finding.project.workspace.text(path)?.length ?? 0);
    searched.set(path, cost);
    if (cost > MAX_SEARCHED_LENGTH) return heading.join('\n');
    const { line, start, end } = excerptOf(finding.project, finding);
    const number = String(range.start.line + 1);
    const carets =
      ' '.repeat(widthOf(inert(line.slice(0, start)))) +
      '^'.repeat(Math.max(1, widthOf(inert(line.slice(start, end)))));
    return [
      ...heading,
      `  ${colors.dim(`${number} |`)} ${inert(line)}`,
      `  ${colors.dim(`${' '.repeat(number.length)} |`)} ${paint(carets)}`,
    ].join('\n');
  });
  return [...blocks, summaryOf(outcome)].join('\n\n');
}

/** Counted from 1. The end is exclusive. */
function regionOf({
  range: { start, end },
}: PlacedFinding): Record<'line' | 'column' | 'endLine' | 'endColumn', number> {
  return { line: start.line + 1, column: start.character + 1, endLine: end.line + 1, endColumn: end.character + 1 };
}

function asJson({ filesChecked, findings }: Outcome, { host }: Surroundings): string {
  return json({
    filesChecked,
    findings: findings.map((finding) => {
      const { path, severity, rule, agents, message } = finding;
      return { path: nativePath(host, path), ...regionOf(finding), severity, rule, agents, message };
    }),
  });
}

function asSarif({ filesChecked, findings }: Outcome, { cwd }: Surroundings): string {
  const ruleIds = [...new Set(findings.map(({ rule }) => rule))];
  const rules = ruleIds.map((id) => ({ id, shortDescription: { text: RULE_SUMMARIES.get(id) } }));
  const results = findings.map((finding) => {
    const { line, column, endLine, endColumn } = regionOf(finding);
    const uri = relativePath(cwd, finding.path).split('/').map(encodeURIComponent).join('/');
    return {
      ruleId: finding.rule,
      ruleIndex: ruleIds.indexOf(finding.rule),
      level: finding.severity === 'error' || finding.severity === 'warning' ? finding.severity : 'note',
      // In SARIF's plain text, square brackets make links and braces make placeholders.
      message: { text: finding.message.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri },
            region: { startLine: line, startColumn: column, endLine, endColumn },
          },
        },
      ],
    };
  });
  return json({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Agent Loadout', version: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        results,
        properties: { filesChecked },
      },
    ],
  });
}

function asGithub(outcome: Outcome, { cwd }: Surroundings): string {
  const escape = (text: string): string => inert(text).replaceAll('%', '%25');
  const lines = outcome.findings.map((finding) => {
    const { severity, rule, path, message } = finding;
    const { line, column, endLine, endColumn } = regionOf(finding);
    const file = escape(relativePath(cwd, path)).replaceAll(':', '%3A').replaceAll(',', '%2C');
    // GitHub drops an annotation that has columns and spans lines.
    const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
    const level = severity === 'error' || severity === 'warning' ? severity : 'notice';
    return `::${level} file=${file},line=${line},endLine=${endLine}${columns},title=${rule}::${escape(message)}`;
  });
  return [...lines, summaryOf(outcome)].join('\n');
}
