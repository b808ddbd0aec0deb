// Says whether each agent's CLI is installed and signed in, and its version. It sends no prompt and shows no credential.
import { AGENTS, findProgram, run } from './agents.mjs';

async function statusOf([name, agent]) {
  if (!findProgram(name)) return `${agent.title}: not installed. Install it with: ${agent.install}`;
  const [{ stdout }, isSignedIn] = await Promise.all([run(name, ['--version']), agent.isSignedIn()]);
  const version = /\d+\.\d+\S*/.exec(stdout)?.[0] ?? 'unknown';
  const account = isSignedIn ? 'signed in' : `no sign-in found. To sign in, ${agent.signIn}`;
  return `${agent.title}: installed, version ${version}, ${account}.`;
}

console.log((await Promise.all(Object.entries(AGENTS).map(statusOf))).join('\n'));
