// A worker that can reach nothing, and can be ended.
//
// It starts from a sandboxed frame, which has no origin and so no saved mazes, and which most browsers give a
// process of its own. That frame lies within `sandbox.html`, whose policy it inherits, so it has no network.
// The two cannot be one, since a service worker does not serve a sandboxed frame offline.

import { NotLoaded } from "../engine/modules.ts";
import { Cancelled, Crashed } from "../engine/runner.ts";
import type { Calls } from "./inside/main.ts";

/** A frame that has not answered by then has died, which is what running out of memory does. */
const ANSWER_MS = 1000;

const STARTER = `<script>
onmessage = ({ data, ports }) => {
  if (!data) return ports[0].postMessage(0);
  new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(0, [...ports]);
};
</script>`;

export class TimedOut extends Error {}
export class Died extends Error {}

function framed(parent: HTMLElement, attributes: Record<string, string>) {
  const frame = parent.ownerDocument.createElement("iframe");
  for (const [name, value] of Object.entries({ hidden: "", ...attributes })) frame.setAttribute(name, value);
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  parent.append(frame);
  return { frame, loaded };
}

export class Sandbox {
  readonly #outer = framed(document.body, { src: "./sandbox.html" });
  readonly #channel = new MessageChannel();
  readonly #inner = this.#start();
  #reject: ((reason: unknown) => void) | undefined;
  isEnded = false;

  async #start() {
    const loading = import("./inside/main.ts?script").catch(() => Promise.reject(new NotLoaded()));
    const [{ default: script }] = await Promise.all([loading, this.#outer.loaded]);
    const page = this.#outer.frame.contentDocument;
    if (!page?.querySelector("meta[http-equiv][content*='none']")) throw new NotLoaded();
    const { frame, loaded } = framed(page.body, { sandbox: "allow-scripts", srcdoc: STARTER });
    await loaded;
    frame.contentWindow?.postMessage(script, "*", [this.#channel.port2]);
    return frame;
  }

  async #isAlive() {
    const { port1, port2 } = new MessageChannel();
    (await this.#inner).contentWindow?.postMessage("", "*", [port2]);
    return new Promise<boolean>((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(resolve, ANSWER_MS, false);
    });
  }

  /** One at a time. If it fails or takes too long, the sandbox ends. */
  call<Name extends keyof Calls>(call: Name, input: Parameters<Calls[Name]>[0], seconds = 120) {
    let timer: ReturnType<typeof setTimeout>;
    const result = new Promise<Awaited<ReturnType<Calls[Name]>>>((resolve, reject) => {
      if (this.isEnded) return reject(new Cancelled());
      this.#reject = reject;
      const giveUp = async () => reject((await this.#isAlive()) ? new TimedOut() : new Died());
      this.#inner.then(() => {
        timer = setTimeout(giveUp, seconds * 1000);
        this.#channel.port1.onmessage = ({ data }) =>
          "failure" in data ? reject(new Crashed(data.failure)) : resolve(data.result);
        this.#channel.port1.postMessage({ call, input });
      }, reject);
    });
    result.catch(() => this.end()).finally(() => clearTimeout(timer));
    return result;
  }

  end() {
    this.isEnded = true;
    this.#reject?.(new Cancelled());
    this.#channel.port1.close();
    this.#outer.frame.remove();
  }
}
