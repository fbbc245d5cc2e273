// Modules that scripts/lib/bundle.mjs supplies.

declare module "#wasm-packed" {
  const deflatedInBase64: string;
  export default deflatedInBase64;
}

declare module "#worker-source" {
  const script: string;
  export default script;
}
