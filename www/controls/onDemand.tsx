// Lazy loading for components.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { NotLoaded } from "../engine/modules.ts";
import { complain, dialog } from "../state/messages.ts";
import { workspace } from "../state/workspace.ts";

/** A component whose code is fetched when it is first shown. */
export function onDemand(load: () => Promise<ComponentType>) {
  const loaded = signal<ComponentType | undefined>(undefined);
  const arrive = (component: ComponentType) => {
    loaded.value = component;
  };
  const fail = () => {
    dialog.value = workspace.value = undefined;
    complain(new NotLoaded());
  };
  return function OnDemand() {
    const Component = loaded.value;
    if (!Component) load().then(arrive, fail);
    return Component ? <Component /> : null;
  };
}
