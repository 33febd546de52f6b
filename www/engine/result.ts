import type { Review } from "#page";

/** A review in the flat shape that the page's panels read. */
export const resultOf = ({ answer, region, ...review }: Review) => ({
  ...answer,
  ...review,
  region: region.length ? region : undefined,
});
