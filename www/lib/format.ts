/** 4200 as "4,200". */
export const formatCount = (count: number): string => Math.round(count).toLocaleString("en-US");

/** 0.953 as "95.3%", with at most `digits` decimals. */
export const formatPercent = (share: number, digits = 0): string =>
  `${Number((share * 100).toFixed(digits))}%`;

/** A probability as a percentage. Rounding never makes it look certain. */
export const formatChance = (chance: number): string =>
  chance >= 0.995 ? ">99%" : chance < 0.005 ? "<1%" : formatPercent(chance);

/** A vocabulary size, no more exact than the estimate is. */
export const formatSize = (size: number): string =>
  formatCount(size < 1000 ? Math.round(size / 10) * 10 : Math.round(size / 100) * 100);

export const formatDate = (at: number): string =>
  new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
