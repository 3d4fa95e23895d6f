// Numbers as text.

/** Uses a true minus sign, and never shows a negative zero. */
function signed(text) {
  return /^-[0.]+(e|$)/.test(text) ? text.slice(1) : text.replace(/^-/, "−");
}

export function fixed(value, decimals) {
  if (!Number.isFinite(value)) return "–";
  if (decimals >= 0 && decimals <= 6) return signed(value.toFixed(decimals));
  return signed(`${(value * 10 ** (decimals - 3)).toFixed(3)}e${3 - decimals}`);
}

export function significant(value, digits = 4) {
  if (value === null) return "–";
  const size = Math.abs(value);
  if (size && (size < 1e-3 || size >= 1e7)) {
    return signed(Number(value.toPrecision(Math.min(digits, 3))).toExponential());
  }
  return signed(size >= 10 ** digits ? value.toFixed(0) : String(Number(value.toPrecision(digits))));
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
