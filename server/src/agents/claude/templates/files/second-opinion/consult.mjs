// Asks other agents for their opinion: node consult.mjs codex|gemini|both < prompt
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { AGENTS, findProgram, run } from './agents.mjs';

const RATE_LIMITED = /\b429\b|rate.?limit|too many requests|quota|usage limit|resource.exhausted/i;
const AUTH_FAILED =
  /\b40[13]\b|unauthori[sz]ed|unauthenticated|authentication|not logged in|(?:log|sign) ?in again|api.?key/i;
const PASSING =
  /\b50[0234]\b|overloaded|high demand|unavailable|disconnected|fetch failed|ECONNRESET|ETIMEDOUT|EAI_AGAIN/i;
const MAX_DETAIL_LENGTH = 600;
const MAX_SECONDS = 86_400;

function usage(message) {
  console.error(message);
  process.exit(2);
}

function setting(name, fallback, isValid, expected) {
  const written = process.env[name]?.trim();
  if (!written) return fallback;
  return isValid(Number(written)) ? Number(written) : usage(`${name} must be ${expected}.`);
}

/** Without colours and stack traces, whose line numbers would pass for status codes. */
function readable(output) {
  return stripVTControlCharacters(output)
    .replace(/^ +at .*\n?/gm, '')
    .trim();
}

/** Gives an `answer`, or a `failure` class with its `remedy`. */
async function attempt(name, prompt, milliseconds) {
  const agent = AGENTS[name];
  if (!findProgram(name)) return { failure: 'not_installed', remedy: `Install it with: ${agent.install}` };
  const result = await run(name, agent.args, { input: prompt, milliseconds });
  const { answer, error } = agent.read(result);
  if (result.code === 0 && typeof answer === 'string' && answer.trim()) return { answer: answer.trim() };

  const said = readable(String(error ?? (result.stderr.trim() || result.stdout)));
  const failed = (failure, remedy, passes) => ({ failure, remedy, passes, detail: said.slice(-MAX_DETAIL_LENGTH) });
  // Gemini waits out a rate limit by itself, for longer than we do.
  if (result.timedOut && !RATE_LIMITED.test(said))
    return failed('timeout', 'Ask something narrower, or raise CLAUDE_SKILL_TIMEOUT.');
  if (result.code === 0 && !error) return failed('invalid_output', `Update it with: ${agent.install}`, true);
  if (RATE_LIMITED.test(said)) return failed('rate_limited', "Try again later, or check the account's quota.", true);
  if (AUTH_FAILED.test(said) || (agent.authExitCode && result.code === agent.authExitCode))
    return failed('auth_failed', `To sign in, ${agent.signIn}.`);
  return failed('unknown', `Run "${name}" in a terminal to see whether it works there.`, PASSING.test(said));
}

async function consult(name, prompt, seconds, retries) {
  const deadline = Date.now() + seconds * 1000;
  for (let attempts = 1; ; attempts++) {
    const outcome = await attempt(name, prompt, deadline - Date.now());
    const wait = 1000 * 2 ** (attempts - 1);
    if (!outcome.passes || attempts > retries || Date.now() + wait >= deadline) return { ...outcome, name, attempts };
    console.error(`${AGENTS[name].title}: ${outcome.failure}, trying again in ${wait / 1000} s.`);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

function report({ name, answer, failure, detail, remedy, attempts }) {
  const { title } = AGENTS[name];
  if (answer) return `## ${title}\n\n${answer}`;
  const heading = `## ${title} failed: ${failure}${attempts > 1 ? ` (${attempts} attempts)` : ''}`;
  return [heading, detail, remedy].filter(Boolean).join('\n\n');
}

const [choice, ...extra] = process.argv.slice(2);
const names = Object.keys(AGENTS).filter((name) => choice === name || choice === 'both');
if (names.length === 0 || extra.length > 0) usage('Usage: node consult.mjs codex|gemini|both < prompt');

const isTime = (value) => value > 0 && value <= MAX_SECONDS;
const isCount = (value) => Number.isInteger(value) && value >= 0;
const seconds = setting(
  'CLAUDE_SKILL_TIMEOUT',
  names.length > 1 ? 180 : 120,
  isTime,
  'a number of seconds, up to a day',
);
const retries = setting('CLAUDE_SKILL_RETRY', 3, isCount, 'a whole number, 0 or more');

const prompt = process.stdin.isTTY ? '' : await text(process.stdin);
if (!prompt.trim()) usage('The prompt is empty. Pass it on standard input.');

for (const { title, company } of names.filter(findProgram).map((name) => AGENTS[name]))
  console.error(`Sending the prompt, and any files that ${title} reads, to ${company}, an outside service.`);
const outcomes = await Promise.all(names.map((name) => consult(name, prompt, seconds, retries)));
console.log(outcomes.map(report).join('\n\n'));
process.exitCode = outcomes.some(({ answer }) => answer) ? 0 : 1;
