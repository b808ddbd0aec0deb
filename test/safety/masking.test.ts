import { expect, test } from 'vitest';
import { maskSecrets } from '../../server/src/model/secrets';

test.each([
  'curl -H "Authorization: Bearer hunter2" x',
  'curl -H "X-Api-Key: hunter2" x',
  'curl -u me:hunter2 x',
  'API_TOKEN=hunter2 make',
  'PGPASSWORD="hunter2 too" psql',
  'mysql -u root -phunter2 shop',
  'sshpass -p hunter2 ssh host',
  'redis-cli -h host -a hunter2 ping',
  'server --api-key hunter2',
  'server --token=hunter2',
  'https://me:hunter2@example.com/mcp',
  'https://example.com/mcp?k=hunter2',
  'https://hooks.example.com/services/hunter2AAAAAAAAAAAAAAAAAAAA',
  'curl -H "Authorization: Token hunter2" x',
  'curl -H "authorization: bearer hunter2" x',
  'curl -H "Cookie: theme=dark; sid=hunter2" x',
  'postgres://me:ab/hunter2@db/shop',
  'https://example.com/#access=hunter2',
  'echo ghp_hunter2AAAAAAAAAAAAAAAAAAAAAAAA',
])('masks the secret in %s', (text) => {
  expect(maskSecrets(text)).not.toContain('hunter2');
});

test.each([
  'npm run test:*',
  'Bash(gh auth:*)',
  'TOKEN=$GITHUB_TOKEN make',
  'git log --author me',
  'git push -u origin main',
  'sort -u names.txt',
  'mkdir -p build',
  'https://example.com/docs/page',
  'max_tokens = 5',
  'Bash(npm run auth:setup)',
  'docker login --password-stdin registry',
  'docker run -u 1000:1000 image',
  'gh auth login --with-token < file',
  'serve --token-file ./t --no-auth public',
  'http://localhost:3000/@scope/name',
  'Basic usage of sk-learn-pipeline-builder',
])('leaves %s readable', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test.each([
  ['Bash(deploy --token hunter2:*)', 'Bash(deploy --token ••••:*)'],
  ['Bash(curl https://example.com/a?k=hunter2)', 'Bash(curl https://example.com/a?••••)'],
  ['curl -H "Authorization: Bearer hunter2" example.com', 'curl -H "Authorization: Bearer ••••" example.com'],
])('keeps the rest of %s, however often it is masked', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});
