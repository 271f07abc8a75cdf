/** A Wasm module or a script, turned into text by the build. */
declare module '*?embed' {
  const text: string;
  export default text;
}
