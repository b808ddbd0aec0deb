// Seeded text that looks like what people write for agents, so that every run reads the same bytes.
const WORDS =
  `the a of to and in for with when before after each every use run check write read keep avoid prefer review
deploy test build release migrate schema query cache queue token session request response handler service client module
package branch commit pipeline error retry timeout budget index record payload endpoint config secret metric trace alert
component layout state contract fixture snapshot coverage latency rollback permission account invoice report`.split(
    /\s+/,
  );

export function proseWriter(seed) {
  let state = seed;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = (choices) => choices[below(choices.length)];
  const some = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, (_, at) => make(at));
  const word = () => pick(WORDS);
  const words = (least, most) => some(least, most, word).join(' ');
  const sentence = () => `${words(6, 16).replace(/^./, (first) => first.toUpperCase())}.`;
  const call = () => `${word()}(${word()}[${below(9)}], \`\${${word()}}\`)`;
  const blocks = [
    () => some(2, 5, sentence).join(' '),
    () => some(3, 7, () => `- **${word()}** ${pick(['—', '→', '-'])} ${words(4, 10)} \`${word()}\``).join('\n'),
    () => some(3, 6, (at) => `${at + 1}. ${sentence()}`).join('\n'),
    () => ['```ts', ...some(6, 20, () => `const ${word()} = await ${call()};`), '```'].join('\n'),
    () => ['```bash', ...some(2, 6, () => `npm run ${word()} -- --${word()} "$HOME/${word()}"`), '```'].join('\n'),
    () => ['| Step | Why |', '| --- | --- |', ...some(3, 6, () => `| ${word()} | ${words(3, 8)} |`)].join('\n'),
    () => `${sentence()} See [${words(1, 3)}](https://example.com/${word()}).`,
  ];
  const sections = Array.from(
    { length: 2000 },
    () => `## ${words(1, 4)}\n\n${some(1, 3, () => pick(blocks)()).join('\n\n')}\n\n`,
  );
  const body = (length) => {
    let text = '';
    while (text.length < length) text += pick(sections);
    return text;
  };
  return { below, pick, some, word, words, sentence, body };
}
