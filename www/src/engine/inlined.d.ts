// Modules that scripts/lib/bundle.mjs supplies.

declare module "#wasm-packed" {
  const lzmaInBase64: string;
  export default lzmaInBase64;
}

declare module "#worker-source" {
  const script: string;
  export default script;
}
