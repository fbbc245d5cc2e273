// Modules that scripts/lib/bundle.mjs supplies.

declare module "#wasm-packed" {
  const deflatedBase64: string;
  export default deflatedBase64;
}

declare module "#worker-source" {
  const script: string;
  export default script;
}
