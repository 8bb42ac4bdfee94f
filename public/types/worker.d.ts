/** What wasm-bindgen makes of src/bin/worker.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  reply(message: string): string | undefined;
};

/** The install event, where the browser lets requests go round a service worker. */
interface RoutingEvent extends ExtendableEvent {
  addRoutes?(rule: { condition: { requestMethod: string }; source: "network" }): Promise<void>;
}
