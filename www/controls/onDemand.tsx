// Lazy loading for components.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { LoadError } from "../engine/modules.ts";
import { dialog, showError } from "../state/messages.ts";
import { workspace } from "../state/workspace.ts";

/** A component whose code is fetched when it is first shown. */
export function onDemand(load: () => Promise<ComponentType>) {
  const loaded = signal<ComponentType | undefined>(undefined);
  const onLoad = (component: ComponentType) => {
    loaded.value = component;
  };
  const onError = () => {
    dialog.value = workspace.value = undefined;
    showError(new LoadError());
  };
  return function OnDemand() {
    const Component = loaded.value;
    if (!Component) load().then(onLoad, onError);
    return Component ? <Component /> : null;
  };
}
