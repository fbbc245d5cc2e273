/** Compiles a wasm file while it arrives, which a browser allows only if the server names its type. */
export async function compile(file: Response): Promise<WebAssembly.Module> {
  return file.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(file)
    : WebAssembly.compile(await file.arrayBuffer());
}
