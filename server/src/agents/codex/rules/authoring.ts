import type { AgentFile, Hover, OutlineItem, Suggestion } from '../../../model/agent-file';
import { oneLine } from '../../../model/wording';
import type { Span } from '../../../syntax/span';
import type { Token } from '../../../syntax/starlark/tokens';
import { BUILTINS, type Parameter } from './builtins';
import { type Place, placeAt } from './cursor-place';
import { DECISION_NAMES, describePattern } from './matching';
import { rulesFile, runOf } from './rules-file';

export function suggestInRules({ text }: AgentFile, offset: number): Suggestion[] {
  const place = placeAt(text, offset);
  if (!place) return [];
  const { word, builtin, parameter, before, after } = place;
  const span = { start: word?.start ?? offset, end: word?.kind === 'open-string' ? offset : (word?.end ?? offset) };
  if (parameter) return valueSuggestions(parameter, span);
  if (word && word.kind !== 'name') return [];
  if (builtin && place.startsArgument) {
    return builtin.parameters
      .filter(({ name }) => !place.given.includes(name))
      .map((each) => {
        const snippet = after === '=' ? each.name : `${each.name} = ${valueSnippet(each)}`;
        return { label: each.name, kind: 'key', detail: each.type, documentation: each.description, snippet, span };
      });
  }
  if (place.inBrackets || before === '=' || before === '.') return [];
  return [...BUILTINS].map(([label, { description, snippet }]) => ({
    label,
    kind: 'snippet',
    documentation: description,
    snippet: after === '(' ? label : snippet,
    span,
  }));
}

function valueSnippet({ type, values }: Parameter): string {
  if (values) return `"\${1|${[...values.keys()].join(',')}|}"`;
  return { string: '"$1"', list: '["$1"]', bool: '${1|True,False|}' }[type];
}

function valueSuggestions({ type, values = new Map<string, string>() }: Parameter, span: Span): Suggestion[] {
  if (type === 'bool') return ['True', 'False'].map((label) => ({ label, kind: 'value', span }));
  return [...values].map(([value, documentation]) => ({ label: `"${value}"`, kind: 'value', documentation, span }));
}

export function hoverInRules({ text }: AgentFile, offset: number): Hover | undefined {
  const place = placeAt(text, offset);
  const markdown = place?.word && describeWord(place.word, place);
  return place?.word && markdown ? { span: { start: place.word.start, end: place.word.end }, markdown } : undefined;
}

function describeWord({ kind, text }: Token, { builtin, parameter, startsArgument }: Place): string | undefined {
  if (kind === 'string') return parameter?.values?.get(text.slice(1, -1));
  const called = BUILTINS.get(text);
  if (called) {
    const signature = called.parameters.map(({ name, required }) => (required ? name : `${name}?`)).join(', ');
    return `\`${text}(${signature})\`\n\n${called.description}\n\nRead by Codex.`;
  }
  const named = startsArgument ? builtin?.parameters.find(({ name }) => name === text) : undefined;
  if (!named) return undefined;
  const values = [...(named.values ?? [])].map(([value, meaning]) => `\n- \`"${value}"\`: ${meaning}`).join('');
  return `\`${named.name}\`: ${named.type}${named.required ? ', required' : ''}\n\n${named.description}${values && `\n${values}`}`;
}

export function outlineOfRules({ session, path }: AgentFile): OutlineItem[] {
  const { rules } = rulesFile(session, path);
  const calls = new Map(runOf(session.workspace, path).calls.map((call) => [call.span.start, call]));
  const items: OutlineItem[] = [
    ...rules.map(({ pattern, effect, offset, span }) => ({
      name: describePattern(pattern),
      detail: DECISION_NAMES[effect],
      kind: 'call' as const,
      span: calls.get(offset)?.span ?? span,
    })),
    ...[...calls.values()].flatMap(({ name, span, arguments: given }) => {
      if (name === 'prefix_rule') return [];
      const first = (given.find((each) => /^(?:host|name)$/.test(each.name?.text ?? '')) ?? given[0])?.value;
      const subject = first?.type === 'string' ? first.value : '';
      return [{ name: oneLine(subject.trim(), 200) || name, detail: name, kind: 'call' as const, span }];
    }),
  ];
  return items.sort((a, b) => a.span.start - b.span.start);
}
