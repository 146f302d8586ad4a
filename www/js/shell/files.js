// A file's bytes as text.

/**
 * UTF-8, unless a byte order mark says UTF-16. Other encodings keep their ASCII, which is all that a grid needs; so
 * does UTF-16 without a mark, because NUL is invisible.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function textOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replaceAll("\0", ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob, "utf-8");
  });
}
