/** What wasm-bindgen makes of src/bin/worker.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  reply(message: string): string | undefined;
};
