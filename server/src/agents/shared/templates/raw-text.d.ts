// A file's text, inlined. The tests' bundler goes by `?raw`, and the build's by `with { type: 'text' }`.
declare module '*?raw' {
  const text: string;
  export default text;
}
