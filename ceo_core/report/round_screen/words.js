// Numbers are written as in ceo_core/common/words.py, and a test holds the two equal.

export function money(millions, currency, signed = false) {
  const size = Math.abs(millions);
  const thousands = Math.round(size * 1000);
  if (!thousands) return `${currency}0`;
  const places = size < 10 ? 2 : size < 100 ? 1 : 0;
  const digits =
    thousands < 100 ? `${thousands}K` : `${size.toLocaleString("en", { maximumFractionDigits: places })}M`;
  return `${millions < 0 ? "−" : signed ? "+" : ""}${currency}${digits}`;
}

export function points(share, signed = false) {
  const rounded = Math.round(share * 10) / 10;
  return `${rounded < 0 ? "−" : signed && rounded ? "+" : ""}${Math.abs(rounded)}`;
}

// A browser's translation replaces an element's text, so what was last written is kept beside it.
const written = new WeakMap();

export function write(element, text) {
  if (written.get(element) === text) return;
  written.set(element, text);
  element.textContent = text;
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
