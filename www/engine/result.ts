// Converts a solver result for the page.

import type { Review } from "#page";

/** Flattens a review into the shape that the page's panels read. */
export const resultOf = ({ answer, region, ...review }: Review) => ({
  ...answer,
  ...review,
  region: region.length ? region : undefined,
});
